// The counts of components, ports and couplings.
#pragma once

#include "devs/model/exact.hpp"

namespace devs {

// A count or an index, with the line that it was written on.
struct Whole {
    template <class Number>
    requires std::is_arithmetic_v<Number> Whole(Number number, Site at = {})
        : value(exact<int>(number, at)), site(at) {}
    int value;
    Site site;
};

enum class ModelPart : unsigned char { component, port, coupling };

// Comes before that many parts are made, so that a model past the limits is refused before it takes the memory.
void announce_parts(ModelPart part, Whole count);

// The values of `i` under a count: `for (const int i : Indices(p.k))`.
class Indices {
public:
    struct Iterator {
        int index;
        int operator*() const { return index; }
        void operator++() { ++index; }
        bool operator!=(Iterator end) const { return index < end.index; }
    };

    explicit Indices(Whole count) : count_(count.value) { announce_parts(ModelPart::coupling, count); }
    Iterator begin() const { return {0}; }
    Iterator end() const { return {count_}; }

private:
    int count_;
};

}  // namespace devs
