// Hashes that are part of the results (random streams, fingerprints) and so must never change or depend on a platform.
#pragma once

#include <cstdint>
#include <string_view>

namespace devs {

// The finaliser of SplitMix64.
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

constexpr std::uint64_t combine(std::uint64_t hash, std::uint64_t value) {
    return scramble(scramble(hash + 0x9E3779B97F4A7C15) ^ value);
}

inline constexpr std::uint64_t empty_text_hash = 0xCBF29CE484222325;

// FNV-1a, which can be continued: hashing "a.b" equals hashing "a" and then ".b".
constexpr std::uint64_t hash_text(std::uint64_t hash, std::string_view text) {
    for (const char letter : text) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001B3;
    return hash;
}

}  // namespace devs
