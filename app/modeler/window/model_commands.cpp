#include "app/modeler/window/model_commands.hpp"

#include <QMenu>

#include "app/common/actions.hpp"
#include "app/common/icons.hpp"
#include "app/common/popup_menu.hpp"
#include "app/common/text.hpp"
#include "app/modeler/dialogs/refactoring.hpp"
#include "app/modeler/document/document.hpp"
#include "app/modeler/document/lookup.hpp"
#include "app/modeler/pages/file_page.hpp"
#include "app/modeler/session/experiments.hpp"
#include "app/modeler/window/editor_area.hpp"
#include "codegen/edit/unique_names.hpp"

namespace studio {
namespace {

Symbol symbol_of(const Owner& owner) {
    using enum Symbol::Kind;
    return {owner.section == Section::message       ? message
            : owner.section == Section::enumeration ? enumeration
                                                    : model_class,
            {},
            owner.name};
}

template <class T>
void append_copy(std::vector<T>& list, const std::string& original, const std::string& name) {
    if (const T* found = find_named(list, original)) list.emplace_back(T(*found)).name = name;
}

}  // namespace

ModelCommands::ModelCommands(Document& document, EditorArea& editors)
    : document_(document),
      editors_(editors),
      actions_{
          make_action(this,
                      {tr("&Rename…"),
                       "rename",
                       {QKeySequence("Ctrl+Shift+R")},
                       tr("Rename this, and everything that refers to it")},
                      [this] { rename(); }),
          make_action(this, {tr("D&uplicate…"), "copy"}, [this] { duplicate(); }),
          make_action(this, {tr("&Delete"), "delete"}, [this] { remove(); }),
          make_action(this, {tr("Show U&ses"), "find", {QKeySequence("Ctrl+Shift+U")}},
                      [this] { show_uses(document_, symbol_of(editors_.shown()), &editors_); }),
          make_action(this,
                      {tr("Copy into &Project…"), "import", {}, tr("Make a class of your own from this built-in one")},
                      [this] { copy_into_project(); }),
      } {
    editors.offer_in_heading(*actions_.copy_in);
    connect(&editors, &EditorArea::shown_changed, this, &ModelCommands::update_actions);
    update_actions();
}

void ModelCommands::update_actions() {
    const Owner& owner = editors_.shown();
    const bool own = owner.section != Section::file && is_own(document_.workspace(), owner);
    for (QAction* action : {actions_.rename, actions_.duplicate, actions_.remove}) action->setEnabled(own);
    const ModelFile* file = file_of(document_.workspace(), owner);
    actions_.copy_in->setEnabled(owner.section == Section::atomic && file && file->built_in);
    actions_.uses->setEnabled(owner.section != Section::file && owner.section != Section::experiment);
}

void ModelCommands::fill(QMenu& menu) {
    add_templates(*menu.addMenu(icon("atomic"), tr("New &Atomic Model")));
    menu.addAction(icon("coupled"), tr("New &Coupled Model…"), this, [this] { create(Section::coupled); });
    menu.addAction(icon("message"), tr("New &Message Type…"), this, [this] { create(Section::message); });
    menu.addAction(icon("enum"), tr("New &Enum…"), this, [this] { create(Section::enumeration); });
    menu.addAction(icon("experiment"), tr("New E&xperiment…"), this, [this] { create(Section::experiment); });
    menu.addAction(icon("import"), tr("&Import File…"), this, [this] { ask_for_import(document_, &editors_); });
    menu.addSeparator();
    menu.addActions({actions_.rename, actions_.duplicate, actions_.copy_in, actions_.uses, actions_.remove});
}

void ModelCommands::add_templates(QMenu& menu) {
    menu.setToolTipsVisible(true);
    for (const AtomicTemplateInfo& info : atomic_templates)
        menu.addAction(qstr(info.name) + "…", this, [this, &info] { create_atomic(info); })->setToolTip(qstr(info.doc));
    menu.addSeparator();
    menu.addAction(tr("Empty…"), this, [this] {
        add(Section::atomic, tr("New Atomic Model"), "Atomic",
            [](Project& project, const std::string& name) { project.atomics.emplace_back().name = name; });
    });
}

std::string ModelCommands::free_name(Section section, const std::string& wish) const {
    if (section != Section::experiment) return unique_type_name(document_.workspace(), wish);
    std::string name = wish;
    for (int number = 2; problem_with(section, name); ++number) name = wish + " " + std::to_string(number);
    return name;
}

std::optional<std::string> ModelCommands::problem_with(Section section, const std::string& name) const {
    if (section != Section::experiment) return new_type_name_problem(document_.workspace(), name);
    if (name.empty()) return "An experiment needs a name.";
    if (find_named(document_.project().experiments, name)) return "There is an experiment of that name already.";
    return std::nullopt;
}

void ModelCommands::add(Section section, const QString& title, const std::string& wish,
                        const std::function<void(Project&, const std::string&)>& insert) {
    const std::optional<std::string> name =
        ask_name(&editors_, title, free_name(section, wish),
                 [&](const std::string& typed) { return problem_with(section, typed); });
    if (!name) return;
    document_.edit(title, [&](Project& project) { insert(project, *name); });
    editors_.show_owner({section, *name});
    editors_.focus_page();
}

void ModelCommands::create_atomic(const AtomicTemplateInfo& info) {
    add(Section::atomic, tr("New Atomic Model"), std::string(info.name),
        [&](Project& project, const std::string& name) { project.atomics.push_back(make_atomic(info.id, name)); });
}

void ModelCommands::create(Section section, const QPoint& global) {
    switch (section) {
    case Section::atomic: {
        QMenu& menu = popup_menu(editors_);
        add_templates(menu);
        return menu.popup(global);
    }
    case Section::coupled:
        return add(section, tr("New Coupled Model"), "System",
                   [](Project& project, const std::string& name) { project.coupleds.emplace_back().name = name; });
    case Section::message:
        return add(section, tr("New Message Type"), "Job", [](Project& project, const std::string& name) {
            project.messages.push_back({.name = name, .fields = {{.name = "id", .type = "int"}}});
        });
    case Section::enumeration:
        return add(section, tr("New Enum"), "Phase", [](Project& project, const std::string& name) {
            project.enums.push_back({.name = name, .values = {"idle", "busy"}});
        });
    case Section::experiment:
        return add(section, tr("New Experiment"), "experiment", [this](Project& project, const std::string& name) {
            const Workspace& workspace = document_.workspace();
            project.experiments.push_back(
                make_experiment(workspace, name, likely_root(workspace, editors_.shown().name)));
        });
    case Section::file: return;
    }
}

void ModelCommands::rename() {
    const Owner owner = editors_.shown();
    const bool is_experiment = owner.section == Section::experiment;
    const QString title = tr("Rename %1").arg(qstr(owner.name));
    const std::optional<std::string> name = ask_name(&editors_, title, owner.name, [&](const std::string& typed) {
        return is_experiment ? problem_with(owner.section, typed)
                             : rename_problem(document_.workspace(), symbol_of(owner), typed);
    });
    if (name && !is_experiment) rename_everywhere(document_, symbol_of(owner), *name);
    if (name && is_experiment)
        document_.edit(title, [&](Project& project) {
            if (Experiment* experiment = find_named(project.experiments, owner.name)) experiment->name = *name;
        });
}

void ModelCommands::duplicate() {
    const Owner owner = editors_.shown();
    add(owner.section, tr("Duplicate %1").arg(qstr(owner.name)), owner.name,
        [&](Project& project, const std::string& name) {
            if (owner.section == Section::atomic) append_copy(project.atomics, owner.name, name);
            if (owner.section == Section::coupled) append_copy(project.coupleds, owner.name, name);
            if (owner.section == Section::message) append_copy(project.messages, owner.name, name);
            if (owner.section == Section::enumeration) append_copy(project.enums, owner.name, name);
            if (owner.section == Section::experiment) append_copy(project.experiments, owner.name, name);
        });
}

// Under its old name the copy hides the built-in class, so the project's blocks follow it.
void ModelCommands::copy_into_project() {
    AtomicClass copy = *document_.workspace().find_class(editors_.shown().name).atomic;
    const QString title = tr("Copy %1 into the Project").arg(qstr(copy.name));
    const std::optional<std::string> name = ask_name(
        &editors_, title, copy.name, [&](const std::string& typed) { return problem_with(Section::atomic, typed); });
    if (!name) return;
    copy.name = *name;
    document_.edit(title, [&](Project& project) { project.atomics.push_back(copy); });
    editors_.show_owner({Section::atomic, *name});
    update_actions();
}

void ModelCommands::remove() {
    const Owner owner = editors_.shown();
    if (owner.section != Section::experiment) {
        remove_after_asking(document_, symbol_of(owner), &editors_);
        return;
    }
    document_.edit(tr("Delete %1").arg(qstr(owner.name)), [&](Project& project) {
        project.experiments.erase(std::ranges::find(project.experiments, owner.name, &Experiment::name));
    });
}

}  // namespace studio
