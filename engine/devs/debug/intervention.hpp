#pragma once

#include <cstdint>
#include <string>

namespace devs {

// A change from outside the model. It counts as a step of its own, so stepping back undoes it.
struct Intervention {
    enum class Kind : std::uint8_t { edit, inject };

    Kind kind = Kind::edit;
    std::string path;   // `queue.free1`, or `queue.x.in`
    std::string value;  // a literal: `2.5`, `busy`, `[1, 2]`, `{id = 1, born = 0.5}`
    std::uint64_t step = 0;
    double time = 0;
};

}  // namespace devs
