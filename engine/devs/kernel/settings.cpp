#include "devs/kernel/settings.hpp"

#include <algorithm>

#include "devs/kernel/errors.hpp"
#include "devs/text/value_text.hpp"

namespace devs {
namespace {

[[noreturn]] void refuse_setting(const Setting& setting, const std::string& cause) {
    throw Refusal("cannot set " + setting.path + ": " + cause);
}

}  // namespace

bool Overrides::has(const void* variable) const {
    return std::find(variables_.begin(), variables_.end(), variable) != variables_.end();
}

void Overrides::add(const void* variable) { variables_.push_back(variable); }

SettingTracker::Cursors SettingTracker::at_root() const {
    Cursors cursors;
    for (const Setting& setting : settings_) cursors.push_back({&setting, setting.path});
    return cursors;
}

SettingTracker::Cursors SettingTracker::below(const Cursors& parent, Node child) {
    if (parent.empty() || child.is_root()) return parent;
    Cursors cursors;
    const std::string name = child.name() + '.';
    for (const Cursor& cursor : parent) {
        if (cursor.rest.starts_with(name)) cursors.push_back({cursor.setting, cursor.rest.substr(name.size())});
    }
    return cursors;
}

void SettingTracker::apply(const Cursors& cursors, const Class& type, const Draft& draft) {
    for (const auto& [setting, name] : cursors) {
        if (name.find('.') != std::string_view::npos) continue;
        std::string names;
        Field found{};
        type.sysparams->fields([&, wanted = name](const Field& field) {
            names.append(names.empty() ? "" : ", ").append(field.name);
            if (field.name == wanted) found = field;
        });
        if (found.type == nullptr) {
            refuse_setting(*setting,
                           type.name + (names.empty() ? " has no sysparams" : " has only the sysparams " + names));
        }
        void* const variable = static_cast<std::byte*>(draft.sysparams) + found.offset;
        try {
            // The default is not evaluated, so there are no values to keep.
            parse_value(variable, *found.type, setting->value, OmittedFields::refused);
        } catch (const std::invalid_argument& problem) {
            refuse_setting(*setting, problem.what());
        }
        draft.overrides->add(variable);
        applied_[static_cast<std::size_t>(setting - settings_.data())] = true;
    }
}

void SettingTracker::refuse_unapplied() const {
    for (std::size_t index = 0; index < settings_.size(); ++index) {
        const std::string& path = settings_[index].path;
        if (applied_[index]) continue;
        refuse_setting(settings_[index], "the model has no component " + path.substr(0, path.rfind('.')) +
                                             " (paths start below the root, and an array needs its index)");
    }
}

}  // namespace devs
