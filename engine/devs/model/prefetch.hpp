#pragma once

#include <cstdint>

namespace devs {

constexpr std::uintptr_t cache_line = 64;

// Asks the processor for cache lines, from the one at `address` on. Any address will do.
template <std::uintptr_t count>
[[gnu::always_inline]] inline void prefetch_lines(const void* address) {
    for (std::uintptr_t line = 0; line < count; ++line) {
        __builtin_prefetch(
            reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(address) + cache_line * line));
    }
    // Without an effect that it can see, g++ drops loops and calls that only prefetch.
    asm volatile("");
}

}  // namespace devs
