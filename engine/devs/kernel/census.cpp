#include "devs/kernel/census.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <deque>
#include <new>
#include <optional>
#include <stdexcept>
#include <utility>

#ifdef __linux__
#include <sys/prctl.h>
#endif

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

// The copy must neither print nor answer in the original's name, not even when it crashes.
void cut_ties() {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
    closefrom(0);
    for (int stream = 0; stream < 3; ++stream) open("/dev/null", O_RDWR);
}

std::optional<TooManyParts> count_parts(Root root, const ModelOptions& options) {
    try {
        const PartCounter counter;
        Census census(options);
        root(census);
        return std::nullopt;
    } catch (const TooManyParts& excess) {
        return excess;
    } catch (...) {
        return std::nullopt;
    }
}

}  // namespace

void take_census(Root root, const ModelOptions& options) {
    using Finding = std::optional<TooManyParts>;
    void* const memory = mmap(nullptr, sizeof(Finding), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) return;
    Finding& shared = *new (memory) Finding;
    const pid_t copy = fork();
    if (copy == 0) {
        cut_ties();
        shared = count_parts(root, options);
        _exit(0);
    }
    while (copy > 0 && waitpid(copy, nullptr, 0) < 0 && errno == EINTR) continue;
    const Finding finding = shared;
    munmap(memory, sizeof(Finding));
    if (finding) throw TooManyParts(*finding);
}

}  // namespace devs
