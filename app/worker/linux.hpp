// What the worker needs beyond POSIX.
#pragma once

#include <sys/types.h>

#include <cstdint>

namespace studio {

void die_with_parent();

// Like fork(), but the new process is a child of this one's parent, so that it can outlive this one but not that.
pid_t fork_sibling();

// A write after a fork breaks a huge page into small ones, which are then copied one by one and stay slow to reach.
// This makes private huge pages of them again.
void restore_huge_pages();

// In bytes.
std::uint64_t available_memory();
std::uint64_t resident_memory();

// Makes allocation fail, which can be reported, before the system runs out of memory and kills something.
void limit_memory_to_available();

// Lets the engine run on while the client works through the rows.
void enlarge_pipe(int descriptor);

}  // namespace studio
