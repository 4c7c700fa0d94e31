#include "devs/kernel/model.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <memory>

#include "devs/kernel/census.hpp"
#include "devs/kernel/errors.hpp"
#include "devs/kernel/part_counter.hpp"
#include "devs/kernel/settings.hpp"
#include "devs/model/random.hpp"
#include "devs/text/number.hpp"

namespace devs {
namespace {

constexpr int unselected = std::numeric_limits<int>::max();

void count_wires(Output<Room>& output, Route resolved) {
    if (resolved.is_bag()) {
        ++Output<Room>::Access::wires(output);
        ++Input<Room>::Access::wires(reinterpret_cast<Input<Room>&>(resolved.bag()));
    } else if (resolved.is_list()) {
        for (const Route route : resolved.list()) count_wires(output, route);
    }
}

}  // namespace

// Builds depth first: a component's whole subtree exists when `add` returns.
class Model::Assembler final : public Builder {
public:
    Assembler(Parts& parts, const ModelOptions& options)
        : parts_(parts), options_(options), settings_(options.settings), scope_{.settings = settings_.at_root()} {}

    void assemble(Root root) {
        try {
            root(*this);
            parts_.routing.resolve();
            for (Output<Room>* output : room_outputs_) {
                if (output->wires() == 0) count_wires(*output, Output<Room>::Access::route(*output));
            }
        } catch (const TooManyParts& excess) {
            excess.refuse();
        } catch (const std::bad_alloc&) {
            refuse_here("the model does not fit into the available memory, which ran out after " +
                        std::to_string(parts_.simulators.size()) + " atomics");
        } catch (const Refusal& refusal) {
            if (refusal.file.empty()) throw;
            throw Refusal(refusal.what() + whereabouts(), refusal.file, refusal.line);
        } catch (...) {
            refuse_here("an expression threw: " + current_exception_text());
        }
        settings_.refuse_unapplied();
    }

    void couple(double& from, double& to, Site site) override { parts_.wires.push_back({&from, &to, site}); }

    void select(const std::vector<const char*>& order) override {
        for (Member* member = scope_.coordinator->first_member; member != nullptr; member = member->next) {
            const auto place = std::find_if(order.begin(), order.end(),
                                            [&](const char* name) { return std::strcmp(name, member->name) == 0; });
            if (place != order.end()) member->select_rank = static_cast<int>(place - order.begin());
        }
    }

private:
    // The coupled model whose components are being added.
    struct Scope {
        Coordinator* coordinator = nullptr;
        Member* last_member = nullptr;
        SettingTracker::Cursors settings;
        int depth = 0;
    };

    std::byte* add(const Class& type, const Name& name, bool is_array, int count,
                   Callback<void*, int> configure) override {
        site_ = name.site;
        announce_parts(ModelPart::component, {count, name.site});
        const PartCounter::InArray in_array(count);
        Member& member = new_member(type, name, is_array, count);
        SettingTracker::Cursors settings;
        const auto override_values = [&](int index, const Draft& draft) {
            present_ = {&member, index};
            site_ = name.site;
            configure(draft.setup, index);
            settings = SettingTracker::below(scope_.settings, present_);
            if (!settings.empty()) settings_.apply(settings, type, draft);
        };
        const auto adopt = [&](int index) {
            ++member.count;
            if (type.is_atomic()) {
                adopt_atomic({&member, index});
            } else {
                build_coupled(member, index, settings);
            }
        };
        type.create(member.storage, count, override_values, adopt);
        present_ = member.parent ? Node{&member, 0}.parent() : Node{};
        return member.storage + type.model_offset;
    }

    void connect(Route& output, Route target) override { parts_.routing.connect(output, target); }
    void connect(Junction& junction, Route target) override { parts_.routing.connect(junction, target); }
    void count_wires_later(Output<Room>& output) override { room_outputs_.push_back(&output); }

    template <class T>
    T* new_in_hierarchy(std::size_t count) {
        auto* const first = static_cast<T*>(parts_.hierarchy.allocate(count * sizeof(T), alignof(T)));
        std::uninitialized_default_construct_n(first, count);
        return first;
    }

    Member& new_member(const Class& type, const Name& name, bool is_array, int count) {
        const auto size = static_cast<std::size_t>(count);
        Member& member = *new_in_hierarchy<Member>(1);
        member = {.type = &type,
                  .name = name.text,
                  .stream = name.stream,
                  .parent = scope_.coordinator,
                  .is_array = is_array,
                  .first_id = next_id(),
                  .select_rank = unselected};
        parts_.members.push_back(&member);
        if (scope_.coordinator)
            (scope_.last_member ? scope_.last_member->next : scope_.coordinator->first_member) = &member;
        scope_.last_member = &member;
        if (count == 0) return member;

        if (type.is_atomic()) {
            member.storage = static_cast<std::byte*>(
                parts_.instances.allocate(size * type.size, std::max(type.alignment, cache_line)));
            parts_.bytes_of_atomics += size * type.size;
            parts_.atomic_members.push_back(&member);
            if (size > parts_.simulators.size()) parts_.simulators.reserve(parts_.simulators.size() + size + 16);
        } else {
            member.storage = static_cast<std::byte*>(parts_.hierarchy.allocate(size * type.size, type.alignment));
            member.coordinators = new_in_hierarchy<Coordinator>(size);
        }
        return member;
    }

    void adopt_atomic(Node node) {
        Simulator& simulator = node.simulator();
        simulator.id = next_id();
        parts_.simulators.push_back(&simulator);
        if (const double elapsed = -simulator.tl.sum; !(elapsed >= 0 && elapsed < inf)) {
            refuse("elapsed is " + number_text(elapsed) + ", but must be finite and 0 or more", site_);
        }
        if (node.type().rng_of)
            node.type().rng_of(node.model())->seed(options_.seed, options_.replication, node.stream());
    }

    void build_coupled(Member& member, int index, const SettingTracker::Cursors& settings) {
        if (scope_.depth == deepest_nesting) refuse_nesting(member);
        const Node node{&member, index};
        Coordinator& coordinator = member.coordinators[index];
        coordinator = {.member = &member, .index = index, .first_id = next_id(), .stream = node.stream()};
        Scope outer = std::exchange(scope_, {&coordinator, nullptr, settings, scope_.depth + 1});
        member.type->build(node.model(), *this);
        scope_ = std::move(outer);
        coordinator.end_id = next_id();
    }

    std::uint32_t next_id() const { return static_cast<std::uint32_t>(parts_.simulators.size()); }

    [[noreturn, gnu::noinline]] void refuse_nesting(const Member& member) {
        present_ = {};
        refuse(std::string("endless nesting: ") + member.type->name + " lies more than " +
                   std::to_string(deepest_nesting) + " levels deep; its count must fall to 0",
               site_);
    }

    [[noreturn]] void refuse_here(const std::string& cause) const { refuse(cause + whereabouts(), site_); }

    std::string whereabouts() const {
        if (present_.member == nullptr || present_.is_root()) return "";
        char buffer[200];
        return " (in " + std::string(present_.path(buffer)) + ")";
    }

    Parts& parts_;
    const ModelOptions& options_;
    SettingTracker settings_;
    Scope scope_;
    std::vector<Output<Room>*> room_outputs_;
    Node present_;  // whose expressions are being evaluated
    Site site_{"", 0};
};

Model::Model(Root root, const ModelOptions& options) {
    context = {};
    const PartCounter counter([&] { take_census(root, options); });
    Assembler(parts_, options).assemble(root);
}

Model::Parts::~Parts() {
    for (const Member* member : members) {
        for (int index = 0; index < member->count; ++index) member->type->destroy(Node{member, index}.instance());
    }
}

Node Model::node_of(const Simulator& simulator) const {
    const auto after = std::partition_point(parts_.atomic_members.begin(), parts_.atomic_members.end(),
                                            [&](const Member* member) { return member->first_id <= simulator.id; });
    const Member* const member = *(after - 1);
    return {member, static_cast<int>(simulator.id - member->first_id)};
}

}  // namespace devs
