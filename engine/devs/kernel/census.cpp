#include "devs/kernel/census.hpp"

#include <deque>
#include <new>
#include <stdexcept>
#include <utility>

#include "devs/kernel/part_counter.hpp"
#include "devs/kernel/settings.hpp"

namespace devs {
namespace {

// A member that owns its instances.
struct CountedMember : Member {
    CountedMember(const Member& member, int capacity) : Member(member) {
        storage = static_cast<std::byte*>(operator new (type->size* static_cast<std::size_t>(capacity),
                                                        std::align_val_t{type->alignment}));
    }
    CountedMember(const CountedMember&) = delete;
    CountedMember& operator=(const CountedMember&) = delete;
    ~CountedMember() {
        for (int index = 0; index < count; ++index) type->destroy(Node{this, index}.instance());
        operator delete (storage, std::align_val_t{type->alignment});
    }
};

class Census final : public Builder {
public:
    explicit Census(const ModelOptions& options) : settings_(options.settings), cursors_(settings_.at_root()) {}

    void couple(double& /*from*/, double& /*to*/, Site /*site*/) override {}
    void select(const std::vector<const char*>& /*order*/) override {}

private:
    std::byte* add(const Class& type, const Name& name, bool is_array, int count,
                   Callback<void*, int> configure) override {
        announce_parts(ModelPart::component, {count, name.site});
        CountedMember& member = members_.emplace_back(
            Member{
                .type = &type, .name = name.text, .parent = depth_ == 0 ? nullptr : &any_parent_, .is_array = is_array},
            count);
        SettingTracker::Cursors below;
        const auto override_values = [&](int index, const Draft& draft) {
            configure(draft.setup, index);
            if (cursors_.empty()) return;
            below = SettingTracker::below(cursors_, {&member, index});
            settings_.apply(below, type, draft);
        };
        const auto adopt = [&](int index) {
            ++member.count;
            if (!type.is_atomic()) count_within({&member, index}, below);
        };
        type.create(member.storage, count, override_values, adopt);
        return member.storage + type.model_offset;
    }

    void count_within(Node coupled, SettingTracker::Cursors& below) {
        if (++depth_ > deepest_nesting) throw std::length_error("endless nesting");
        const std::size_t outside = members_.size();
        std::swap(cursors_, below);
        coupled.type().build(coupled.model(), *this);
        std::swap(cursors_, below);
        while (members_.size() > outside) members_.pop_back();
        --depth_;
    }

    void connect(Route& /*output*/, Route /*target*/) override {}
    void connect(Junction& /*junction*/, Route /*target*/) override {}
    void count_wires_later(Output<Room>& /*output*/) override {}

    SettingTracker settings_;
    SettingTracker::Cursors cursors_;
    std::deque<CountedMember> members_;  // of the coupled models being built
    const Coordinator any_parent_{};
    int depth_ = 0;
};

}  // namespace

void take_census(Root root, const ModelOptions& options) {
    try {
        const PartCounter counter(PartCounter::Alarm::at_limit);
        Census census(options);
        root(census);
    } catch (const TooManyParts& excess) {
        excess.refuse();
    } catch (...) {
        return;
    }
}

}  // namespace devs
