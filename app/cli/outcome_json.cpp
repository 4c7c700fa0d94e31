#include "app/cli/outcome_json.hpp"

#include <nlohmann/json.hpp>

namespace studio {
namespace {

using Json = nlohmann::json;

// JSON has no infinity and no NaN, so those stay text.
Json json_number(const std::string& text) {
    Json number = Json::parse(text, nullptr, false);
    return number.is_discarded() ? Json(text) : number;
}

Json json_value(const devs::FinalValue& value) {
    if (value.kind == devs::Kind::text) return value.text;
    const Json parsed = json_number(value.text);
    const bool is_real = value.kind == devs::Kind::real || value.kind == devs::Kind::real32;
    return is_real && parsed.is_number() ? Json(parsed.get<double>()) : parsed;
}

}  // namespace

std::string outcome_json(const devs::Outcome& outcome) {
    const devs::TransitionCounts& counts = outcome.transitions;
    Json object{
        {"reason", devs::reason_name(outcome.reason)},
        {"time", outcome.time},
        {"transitions",
         {{"internal", counts.internal}, {"external", counts.external}, {"confluent", counts.confluent}}},
        {"setup_seconds", outcome.setup_seconds},
        {"run_seconds", outcome.run_seconds},
        {"final", Json::object()},
    };
    for (const devs::FinalValue& value : outcome.finals) object["final"][value.path] = json_value(value);
    if (!outcome.fingerprint.empty()) object["fingerprint"] = outcome.fingerprint;
    if (const auto& fault = outcome.fault) {
        object["error"] = {
            {"path", fault->path}, {"function", devs::function_name(fault->function)}, {"cause", fault->cause}};
    }
    return object.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace studio
