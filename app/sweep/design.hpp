#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "codegen/project/project.hpp"
#include "devs/kernel/model_options.hpp"

namespace studio {

// The literals of "a, b, c", where an item may be a range from:step:to. A range is counted in decimals, so 0:0.1:0.3
// ends in 0.3. Throws std::invalid_argument with the cause.
std::vector<std::string> expand_values(std::string_view text);

struct Factor {
    std::string path;
    std::vector<std::string> values;
};

// Every combination of the factors' values. Points count from 0, and the last factor changes fastest.
class Design {
public:
    // Throws std::invalid_argument with the cause.
    explicit Design(const std::vector<Assignment>& vary = {});

    const std::vector<Factor>& factors() const { return factors_; }
    std::uint64_t size() const { return size_; }
    std::vector<devs::Setting> settings_at(std::uint64_t point) const;
    // "k=2, mean=0.5"
    std::string label_of(std::uint64_t point) const;

private:
    std::vector<Factor> factors_;
    std::uint64_t size_ = 1;
};

}  // namespace studio
