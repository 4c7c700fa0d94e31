#include "app/simulator/window/component_menu.hpp"

#include <QActionGroup>
#include <QMenu>

#include "app/common/icons.hpp"
#include "app/common/text.hpp"
#include "app/simulator/panels/sequence_panel.hpp"
#include "app/simulator/session/wording.hpp"

namespace studio {
namespace {

void fill_level_menu(QMenu& menu, Workbench& bench, const std::string& path) {
    auto* group = new QActionGroup(&menu);
    const auto add = [&](const QString& text, std::optional<int> level) {
        QAction* action = menu.addAction(text, &bench, [&bench, path, level] { bench.set_level(path, level); });
        action->setCheckable(true);
        action->setChecked(path.empty() ? bench.level_of(path).value_or(0) == level : bench.level_of(path) == level);
        group->addAction(action);
    };
    if (!path.empty()) add(QMenu::tr("As the Model &Around It"), std::nullopt);
    for (int level = 0; level <= highest_debug_level; ++level) add('&' + level_text(level), level);
}

}  // namespace

void fill_component_menu(QMenu& menu, Workbench& bench, SequencePanel& sequence, const std::string& path) {
    const bool is_array = bench.is_array(path);
    const std::string glob = path.empty() ? "*" : is_array ? path + "[*]" : path;
    menu.addAction(plain_label(component_text(path, bench.experiment())))->setEnabled(false);
    if (!bench.is_ready()) return;
    menu.addSeparator();
    menu.addAction(QMenu::tr("Run to Its &Next Event"), &bench,
                   [&bench, path] { bench.session().run_to_event_of(path); });
    QMenu& breaks = *menu.addMenu(icon("breakpoint"), QMenu::tr("&Break On"));
    for (const auto& [text, kind] : {std::pair(QMenu::tr("&Any Transition"), "event: "),
                                     {QMenu::tr("&Internal Transition"), "internal: "},
                                     {QMenu::tr("&External Transition"), "external: "},
                                     {QMenu::tr("&Confluent Transition"), "confluent: "}})
        breaks.addAction(text, &bench, [&bench, when = kind + glob] { bench.add_breakpoint(when); });
    fill_level_menu(*menu.addMenu(QMenu::tr("Debug &Level")), bench, path);
    menu.addSeparator();
    menu.addAction(QMenu::tr("&Plot All Its States"), &bench,
                   [&bench, states = path.empty() ? glob : glob + ".*"] { bench.observe({states}); });
    QAction* lifeline = menu.addAction(QMenu::tr("Show in the &Sequence Chart"), &sequence,
                                       [&sequence, path](bool shown) { sequence.set_chosen(path, shown); });
    lifeline->setCheckable(true);
    lifeline->setChecked(sequence.is_chosen(path));
    lifeline->setEnabled(!path.empty() && !is_array);
    menu.addAction(icon("code"), QMenu::tr("Show in the &Modeler"), &bench,
                   [&bench, path] { bench.show_code_of(path); });
}

}  // namespace studio
