#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "app/modeler/document/change.hpp"
#include "codegen/project/project.hpp"

namespace studio {

enum class Direction { forward, backward };

// A run of a list's entries, replaced by another.
template <class T>
struct Splice {
    std::size_t index = 0;
    std::vector<T> before;
    std::vector<T> after;
};

// The difference between two projects. It holds only the entries that differ, so a moved block costs one component.
class Patch {
public:
    // Both projects are as they were when this returns.
    Patch(Project& before, Project& after);

    bool empty() const;
    void apply(Project& project, Direction direction) const;
    Change change(Direction direction) const;

private:
    // A head is a value without the long lists that are patched by entry.
    template <class T>
    struct Heads {
        T before;
        T after;
    };
    struct Diagram {
        std::size_t index = 0;
        Heads<CoupledClass> heads;
        std::vector<Splice<Component>> components;
        std::vector<Splice<Coupling>> couplings;
    };

    std::optional<Heads<Project>> heads_;
    std::vector<Splice<Enum>> enums_;
    std::vector<Splice<Message>> messages_;
    std::vector<Splice<AtomicClass>> atomics_;
    std::vector<Splice<CoupledClass>> coupleds_;  // when their number changed
    std::vector<Diagram> diagrams_;               // otherwise
    std::vector<Splice<Experiment>> experiments_;
};

}  // namespace studio
