#include "app/modeler/document/patch.hpp"

#include <algorithm>
#include <type_traits>

namespace studio {
namespace {

template <class T>
std::vector<Splice<T>> splices(const std::vector<T>& before, const std::vector<T>& after) {
    std::vector<Splice<T>> result;
    if (before.size() == after.size()) {
        for (std::size_t i = 0; i < before.size(); ++i)
            if (before[i] != after[i]) result.push_back({i, {before[i]}, {after[i]}});
        return result;
    }
    const auto [old_first, new_first] = std::mismatch(before.begin(), before.end(), after.begin(), after.end());
    const auto [old_last, new_last] = std::mismatch(before.rbegin(), std::reverse_iterator(old_first), after.rbegin(),
                                                    std::reverse_iterator(new_first));
    result.push_back({static_cast<std::size_t>(old_first - before.begin()), std::vector<T>(old_first, old_last.base()),
                      std::vector<T>(new_first, new_last.base())});
    return result;
}

template <class Pair>
const auto& source(const Pair& pair, Direction direction) {
    return direction == Direction::forward ? pair.before : pair.after;
}

template <class Pair>
const auto& target(const Pair& pair, Direction direction) {
    return direction == Direction::forward ? pair.after : pair.before;
}

template <class T>
void splice_into(std::vector<T>& list, const std::vector<Splice<T>>& splices, Direction direction) {
    for (const Splice<T>& splice : splices) {
        const auto& removed = source(splice, direction);
        const auto& added = target(splice, direction);
        const auto at = list.begin() + splice.index;
        if (removed.size() == added.size())
            std::copy(added.begin(), added.end(), at);
        else
            list.insert(list.erase(at, at + removed.size()), added.begin(), added.end());
    }
}

void swap_lists(CoupledClass& a, CoupledClass& b) {
    a.components.swap(b.components);
    a.couplings.swap(b.couplings);
}

void swap_lists(Project& a, Project& b) {
    a.enums.swap(b.enums);
    a.messages.swap(b.messages);
    a.atomics.swap(b.atomics);
    a.coupleds.swap(b.coupleds);
    a.experiments.swap(b.experiments);
}

template <class T>
T head_of(T& value) {
    T lists;
    swap_lists(value, lists);
    T head = value;
    swap_lists(value, lists);
    return head;
}

template <class T>
void set_head(T& value, T head) {
    swap_lists(value, head);
    value = std::move(head);
}

Component without_layout(Component component) {
    component.position.reset();
    component.flipped = false;
    return component;
}

Coupling without_layout(Coupling coupling) {
    coupling.route.clear();
    return coupling;
}

CoupledClass without_layout(CoupledClass head) {
    head.notes.clear();
    for (Port& port : head.inputs) port.position.reset();
    for (Port& port : head.outputs) port.position.reset();
    return head;
}

template <class T>
bool only_layout(const std::vector<Splice<T>>& splices) {
    return std::all_of(splices.begin(), splices.end(), [](const Splice<T>& splice) {
        return splice.before.size() == 1 && splice.after.size() == 1 &&
               without_layout(splice.before[0]) == without_layout(splice.after[0]);
    });
}

bool same_interface(const ModelClass& a, const ModelClass& b) {
    return a.name == b.name && a.inputs == b.inputs && a.outputs == b.outputs && a.sysparams == b.sysparams &&
           a.icon == b.icon;
}

bool same_atomic_interface(const AtomicClass& a, const AtomicClass& b) {
    return same_interface(a, b) && a.states == b.states && a.generic == b.generic;
}

void note_pair(Change& change, Section section, const std::string& from, const std::string& to) {
    change.owners.insert({{section, from}, {section, to}});
    if (from == to) return;
    change.outline = true;
    change.renamed[{section, from}] = to;
}

template <class T>
void note_splices(Change& change, Section section, const std::vector<Splice<T>>& splices, Direction direction) {
    for (const Splice<T>& splice : splices) {
        const auto& from = source(splice, direction);
        const auto& to = target(splice, direction);
        change.behaviour = true;
        if (from.size() == to.size()) {
            note_pair(change, section, from[0].name, to[0].name);
            if constexpr (std::is_same_v<T, AtomicClass>) change.interface |= !same_atomic_interface(from[0], to[0]);
        } else {
            change.outline = true;
            change.interface |= std::is_base_of_v<ModelClass, T>;
            for (const T& entry : from) change.owners.insert({section, entry.name});
            for (const T& entry : to) change.owners.insert({section, entry.name});
        }
    }
}

// Reordering also puts another name at an index, but then the old name is still around.
void forget_reorderings(Change& change) {
    std::set<Owner> present;
    for (const auto& [from, to] : change.renamed) present.insert({from.section, to});
    std::erase_if(change.renamed, [&](const auto& entry) { return present.contains(entry.first); });
}

}  // namespace

Patch::Patch(Project& before, Project& after)
    : enums_(splices(before.enums, after.enums)),
      messages_(splices(before.messages, after.messages)),
      atomics_(splices(before.atomics, after.atomics)),
      experiments_(splices(before.experiments, after.experiments)) {
    if (Heads<Project> heads{head_of(before), head_of(after)}; heads.before != heads.after) heads_ = std::move(heads);
    if (before.coupleds.size() != after.coupleds.size()) {
        coupleds_ = splices(before.coupleds, after.coupleds);
        return;
    }
    for (std::size_t i = 0; i < before.coupleds.size(); ++i) {
        CoupledClass& from = before.coupleds[i];
        CoupledClass& to = after.coupleds[i];
        if (from != to)
            diagrams_.push_back({i,
                                 {head_of(from), head_of(to)},
                                 splices(from.components, to.components),
                                 splices(from.couplings, to.couplings)});
    }
}

bool Patch::empty() const {
    return !heads_ && enums_.empty() && messages_.empty() && atomics_.empty() && coupleds_.empty() &&
           diagrams_.empty() && experiments_.empty();
}

void Patch::apply(Project& project, Direction direction) const {
    if (heads_) set_head(project, target(*heads_, direction));
    splice_into(project.enums, enums_, direction);
    splice_into(project.messages, messages_, direction);
    splice_into(project.atomics, atomics_, direction);
    splice_into(project.coupleds, coupleds_, direction);
    splice_into(project.experiments, experiments_, direction);
    for (const Diagram& diagram : diagrams_) {
        CoupledClass& coupled = project.coupleds[diagram.index];
        set_head(coupled, target(diagram.heads, direction));
        splice_into(coupled.components, diagram.components, direction);
        splice_into(coupled.couplings, diagram.couplings, direction);
    }
}

Change Patch::change(Direction direction) const {
    Change change;
    if (heads_) {
        const auto& [before, after] = *heads_;
        if (before.imports != after.imports) change.owners.insert({Section::file, "imports"});
        if (before.prelude != after.prelude) change.owners.insert({Section::file, "prelude"});
        if (before.helpers != after.helpers) change.owners.insert({Section::file, "helpers"});
        change.behaviour = true;
    }
    note_splices(change, Section::enumeration, enums_, direction);
    note_splices(change, Section::message, messages_, direction);
    note_splices(change, Section::atomic, atomics_, direction);
    note_splices(change, Section::coupled, coupleds_, direction);
    note_splices(change, Section::experiment, experiments_, direction);
    for (const Diagram& diagram : diagrams_) {
        const CoupledClass from = without_layout(source(diagram.heads, direction));
        const CoupledClass to = without_layout(target(diagram.heads, direction));
        note_pair(change, Section::coupled, from.name, to.name);
        change.interface |= !same_interface(from, to);
        change.behaviour |= from != to || !only_layout(diagram.components) || !only_layout(diagram.couplings);
    }
    forget_reorderings(change);
    return change;
}

}  // namespace studio
