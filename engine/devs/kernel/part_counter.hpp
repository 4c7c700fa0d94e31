// The limits on the size of a model.
#pragma once

#include <array>
#include <functional>

#include "devs/model/counts.hpp"

namespace devs {

// Deeper nesting counts as endless.
inline constexpr int deepest_nesting = 10'000;

// Thrown through the model's own code, which knows nothing of it.
struct TooManyParts {
    ModelPart part;
    Site site;

    [[noreturn]] void refuse() const;
};

// Adds up what `announce_parts` is told on its thread, for as long as it exists, and throws TooManyParts at a limit.
class PartCounter {
public:
    // It calls `on_doubt` at most once, while little memory is used: if the other elements of the arrays being built
    // would pass a limit by being like the present ones, or if a good share of a limit is reached.
    explicit PartCounter(std::function<void()> on_doubt = {});
    PartCounter(const PartCounter&) = delete;
    PartCounter& operator=(const PartCounter&) = delete;
    ~PartCounter();

    // Marks the time in which the elements of an array of components are built.
    class InArray {
    public:
        explicit InArray(int count);
        InArray(const InArray&) = delete;
        InArray& operator=(const InArray&) = delete;
        ~InArray();

    private:
        double copies_outside_;
    };

    void add(ModelPart part, Whole count);

private:
    std::function<void()> on_doubt_;
    std::array<double, 3> totals_{};
};

}  // namespace devs
