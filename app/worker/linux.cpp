#include "app/worker/linux.hpp"

#include <fcntl.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cinttypes>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <string>

namespace studio {
namespace {

// The number after `key` at the start of a line, or the file's first number if the key is empty.
rlim_t number_in(const std::filesystem::path& path, const std::string& key, rlim_t unit) {
    std::ifstream file(path);
    for (std::string word; !key.empty() && file >> word && word != key;) {
    }
    rlim_t number = 0;
    return file >> number ? number * unit : RLIM_INFINITY;
}

// The tightest limit of the control groups around the process, as containers and batch systems set them.
rlim_t control_group_limit() {
    std::ifstream groups("/proc/self/cgroup");
    rlim_t limit = RLIM_INFINITY;
    for (std::string line; std::getline(groups, line);) {
        if (!line.starts_with("0::/")) continue;
        for (std::filesystem::path group = line.substr(4);; group = group.parent_path()) {
            limit = std::min(limit, number_in("/sys/fs/cgroup" / group / "memory.max", "", 1));
            if (group.empty()) break;
        }
    }
    return limit;
}

}  // namespace

void die_with_parent() { prctl(PR_SET_PDEATHSIG, SIGKILL); }

pid_t fork_sibling() {
    // The C library keeps the thread's id there. Like fork(), this gives the child its own.
    pid_t* own_id = nullptr;
    prctl(PR_GET_TID_ADDRESS, &own_id);
    // Processors differ in which of the last two arguments is the id's address; the other is not used.
    return static_cast<pid_t>(syscall(SYS_clone, CLONE_PARENT | CLONE_CHILD_SETTID | CLONE_CHILD_CLEARTID | SIGCHLD,
                                      nullptr, nullptr, own_id, own_id));
}

void restore_huge_pages() {
    constexpr int collapse = 25;  // MADV_COLLAPSE, which Debian 12's C library does not name yet
    constexpr std::uintptr_t huge_page = 2 << 20;
    std::ifstream maps("/proc/self/maps");
    for (std::string line; std::getline(maps, line);) {
        std::uintptr_t first = 0;
        std::uintptr_t end = 0;
        unsigned long file = 1;
        std::sscanf(line.c_str(), "%" SCNxPTR "-%" SCNxPTR " rw-p %*s %*s %lu", &first, &end, &file);
        if (file != 0 || end - first < 2 * huge_page) continue;
        // One by one, since the call gives up at the first that it cannot do.
        for (first += -first % huge_page; first + huge_page <= end; first += huge_page) {
            madvise(reinterpret_cast<void*>(first), huge_page, collapse);
        }
    }
}

std::uint64_t available_memory() {
    return std::min(number_in("/proc/meminfo", "MemAvailable:", 1024), control_group_limit());
}

std::uint64_t resident_memory() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<std::uint64_t>(usage.ru_maxrss) * 1024;
}

void limit_memory_to_available() {
    rlimit limit{};
    getrlimit(RLIMIT_DATA, &limit);
    limit.rlim_cur = std::min<rlim_t>(limit.rlim_cur, available_memory() / 10 * 9);
    setrlimit(RLIMIT_DATA, &limit);
}

void enlarge_pipe(int descriptor) { fcntl(descriptor, F_SETPIPE_SZ, 1 << 20); }

}  // namespace studio
