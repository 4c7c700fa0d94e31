#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace devs {

// `line.station[2].mean=0.4`: overrides one sysparam with a literal when the model is built.
struct Setting {
    std::string path;
    std::string value;
};

// Throws a Refusal unless the text is PATH=VALUE.
Setting parse_setting(const std::string& text);

struct ModelOptions {
    std::uint64_t seed = 1;
    std::uint64_t replication = 1;
    std::vector<Setting> settings;
};

}  // namespace devs
