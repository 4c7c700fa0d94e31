#include "app/protocol/messages.hpp"

#include <nlohmann/json.hpp>

template <class T>
struct nlohmann::adl_serializer<std::optional<T>> {
    static void to_json(json& value, const std::optional<T>& optional) { value = optional ? json(*optional) : json(); }
    static void from_json(const json& value, std::optional<T>& optional) {
        optional = value.is_null() ? std::nullopt : std::optional(value.get<T>());
    }
};

namespace devs {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Setting, path, value)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ModelOptions, seed, replication, settings)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RunOptions, start, formalism, most_steps_per_instant, warmup)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RunSettings, model, run, until, observe, finals, fingerprint)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TransitionCounts, internal, external, confluent)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FinalValue, path, kind, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Fault, path, class_name, function, time, cause)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Outcome, reason, time, transitions, setup_seconds, run_seconds, finals, fingerprint,
                                   fault)

}  // namespace devs

namespace studio {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LoadRequest, plugin, experiment, settings, records)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(AdvanceRequest, until, most_steps)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RefusalReport, cause, file, line)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Status, reason, time, next_time, steps, transitions)

// CBOR, unlike JSON text, carries infinity and any bytes in a string.
template <class Message>
std::string encode(const Message& message) {
    std::string payload;
    nlohmann::json::to_cbor(nlohmann::json(message), payload);
    return payload;
}

template <class Message>
Message decode(std::string_view payload) {
    return nlohmann::json::from_cbor(payload).get<Message>();
}

#define DEVS_MESSAGE(Type)                    \
    template std::string encode(const Type&); \
    template Type decode(std::string_view)

DEVS_MESSAGE(LoadRequest);
DEVS_MESSAGE(AdvanceRequest);
DEVS_MESSAGE(RefusalReport);
DEVS_MESSAGE(Status);
DEVS_MESSAGE(devs::Outcome);

}  // namespace studio
