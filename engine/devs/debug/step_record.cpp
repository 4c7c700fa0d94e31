#include "devs/debug/step_record.hpp"

#include <algorithm>

#include "devs/debug/variable.hpp"
#include "devs/model/equations.hpp"
#include "devs/observe/variables.hpp"

namespace devs {
namespace {

std::vector<std::size_t> field_hashes(Node atomic) {
    std::vector<std::size_t> hashes;
    atomic.type().state->fields(
        [&](const Field& field) { hashes.push_back(hash_of(field_of(atomic.state(), field.name))); });
    return hashes;
}

}  // namespace

void StepRecord::Part::keep_state() {
    state_before = state_view(node);
    hashes_before = field_hashes(node);
}

void StepRecord::clear() {
    imminent_ids.clear();
    values.clear();
    hops.clear();
    states_kept = 0;
    // Clearing takes as long as the table once was large.
    if (parts_.bucket_count() > 256) parts_ = decltype(parts_)();
    parts_.clear();
}

StepRecord::Part& StepRecord::part(Node node) {
    const auto [entry, is_new] = parts_.try_emplace(node.instance());
    Part& added = entry->second;
    if (is_new) {
        added.node = node;
        if (!node.is_root()) part(node.parent()).children.push_back(&added);
    }
    return added;
}

const StepRecord::Part* StepRecord::find(Node node) const {
    const auto found = parts_.find(node.instance());
    return found == parts_.end() ? nullptr : &found->second;
}

void StepRecord::sort() {
    for (auto& [instance, parent] : parts_) {
        if (parent.children.size() < 2) continue;
        std::stable_sort(parent.children.begin(), parent.children.end(),
                         [](const Part* a, const Part* b) { return ids_of(a->node).first < ids_of(b->node).first; });
    }
}

bool StepRecord::has_imminent_in(IdRange ids) const {
    const auto next = std::lower_bound(imminent_ids.begin(), imminent_ids.end(), ids.first);
    return next != imminent_ids.end() && *next < ids.end;
}

Function function_called(Node atomic, Transition kind) {
    if (const Flow* flow = atomic.flow(); flow != nullptr && flow->has_crossed) return Function::delta_state;
    constexpr Function functions[] = {Function::delta_int, Function::delta_ext, Function::delta_conf};
    return functions[static_cast<int>(kind)];
}

VariableView state_view(Node atomic, const StepRecord::Part* part) {
    VariableView view;
    const std::string path = atomic.path();
    atomic.type().state->fields([&](const Field& field) {
        view.children.push_back(view_of(field_of(atomic.state(), field.name), field.name, join_path(path, field.name)));
    });
    if (part == nullptr || !part->state_before) return view;
    mark_changes(view, *part->state_before);
    const std::vector<std::size_t> hashes = field_hashes(atomic);
    for (std::size_t index = 0; index < hashes.size(); ++index) {
        if (hashes[index] == part->hashes_before[index]) continue;
        view.children[index].changed = true;
        view.children[index].previous = part->state_before->children[index].text;
    }
    return view;
}

}  // namespace devs
