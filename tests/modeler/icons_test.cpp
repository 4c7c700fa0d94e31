#include <QAbstractButton>
#include <QAction>

#include "app/simulator/simulator_window.hpp"
#include "tests/modeler/modeler_fixture.hpp"

namespace studio::test {
namespace {

template <class Holder>
QStringList with_blank_icon(const QWidget& window) {
    QStringList texts;
    for (const Holder* holder : window.findChildren<Holder*>())
        if (holder->icon().cacheKey() != 0 && holder->icon().isNull()) texts << holder->text();
    return texts;
}

TEST_F(Modeler, NoWindowAsksForAnIconThatDoesNotExist) {
    open_shop();
    for (const char* owner : {"Shop", "day", "Job", "Phase"}) go_to(owner);
    const SimulatorWindow simulator;
    for (const QWidget* shown : std::array<const QWidget*, 2>{window.get(), &simulator})
        EXPECT_EQ((with_blank_icon<QAction>(*shown) + with_blank_icon<QAbstractButton>(*shown)).join(", "), "");
}

}  // namespace
}  // namespace studio::test
