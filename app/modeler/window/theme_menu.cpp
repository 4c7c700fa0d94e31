#include "app/modeler/window/theme_menu.hpp"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

#include "app/common/theme.hpp"

namespace studio {
namespace {

constexpr const char* theme_key = "theme";

Theme saved_theme() { return static_cast<Theme>(QSettings().value(theme_key).toInt()); }

}  // namespace

void apply_saved_theme() { apply_theme(saved_theme()); }

void fill_theme_menu(QMenu& menu) {
    auto* group = new QActionGroup(&menu);
    for (const auto& choice : {std::pair(Theme::system, QObject::tr("&System")),
                               {Theme::light, QObject::tr("&Light")},
                               {Theme::dark, QObject::tr("&Dark")}}) {
        QAction* action = menu.addAction(choice.second, &menu, [theme = choice.first] {
            QSettings().setValue(theme_key, static_cast<int>(theme));
            apply_theme(theme);
        });
        action->setCheckable(true);
        action->setChecked(choice.first == saved_theme());
        group->addAction(action);
    }
}

}  // namespace studio
