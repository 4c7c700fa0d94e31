// Numbers have a decimal point in every locale, and a decimal comma is refused by name.
#include <QRegularExpression>
#include <QStatusBar>
#include <clocale>

#include "app/modeler/canvas/canvas.hpp"
#include "app/modeler/pages/experiment_form.hpp"
#include "codegen/file/writer.hpp"
#include "tests/gui_support/markup.hpp"
#include "tests/modeler/running_fixture.hpp"

namespace studio::test {
namespace {

void add_cells(const QAbstractItemModel& model, const QModelIndex& parent, QStringList& texts) {
    for (int row = 0; row < model.rowCount(parent); ++row) {
        for (int column = 0; column < model.columnCount(parent); ++column) {
            const QModelIndex cell = model.index(row, column, parent);
            for (const int role : {Qt::DisplayRole, Qt::ToolTipRole}) {
                // A view would show a bare number in the locale's way.
                EXPECT_NE(cell.data(role).typeId(), QMetaType::Double);
                texts << cell.data(role).toString();
            }
        }
        if (const QModelIndex first = model.index(row, 0, parent); model.hasChildren(first))
            add_cells(model, first, texts);
    }
}

QStringList texts_in_sight(const QWidget& window) {
    QStringList texts;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible()) continue;
        for (const char* property : {"text", "plainText", "currentText", "placeholderText", "toolTip"})
            texts << widget->property(property).toString();
        if (const auto* view = qobject_cast<const QAbstractItemView*>(widget)) add_cells(*view->model(), {}, texts);
    }
    return texts;
}

void expect_no_comma(const QStringList& texts) {
    EXPECT_THAT(texts.filter(QRegularExpression("\\d,\\d")), testing::IsEmpty());
}

void expect_half(const QStringList& texts) {
    expect_no_comma(texts);
    EXPECT_TRUE(texts.join(' ').contains("0.5")) << texts.join(' ').toStdString();
}

class CommaLocale : public Running, public testing::WithParamInterface<const char*> {
protected:
    // For Qt, for the C library, and for the workers.
    void SetUp() override {
        const Words arguments{"-i", GetParam(), "-f", "UTF-8", path(GetParam()).toStdString()};
        ASSERT_EQ(Command("localedef", arguments).wait().status, 0);
        qputenv("LOCPATH", path("").toLocal8Bit());
        qputenv("LC_ALL", GetParam());
        ASSERT_NE(std::setlocale(LC_ALL, ""), nullptr);
        QLocale::setDefault(QLocale(GetParam()));
        ASSERT_EQ(std::to_string(0.5), "0,500000");
        ASSERT_EQ(QLocale().toString(0.5), "0,5");
        Running::SetUp();
    }

    void TearDown() override {
        qunsetenv("LOCPATH");
        qputenv("LC_ALL", outer_locale_);
        std::setlocale(LC_ALL, "");
        QLocale::setDefault(QLocale::system());
    }

    void undo_all() const { window->document().undo_stack().setIndex(0); }

    void type_into_experiment_forms() {
        go_to("day");
        // Which brings the solver's fields into sight.
        window->document().edit("", [](Project& edited) { edited.experiments[0].solver.kind = SolverKind::stiff; });
        int fractions = 0;
        for (const auto* form : window->findChildren<ExperimentForm*>()) {
            for (QLineEdit* field : form->findChildren<QLineEdit*>()) {
                SCOPED_TRACE(field->objectName().toStdString());
                const Project before = project();
                const QString whole = field->objectName() == "confidence" ? "90" : "0";
                field->setFocus();
                press("Ctrl+A");
                type(whole + ",5\n");
                EXPECT_EQ(project(), before);
                if (refusal().contains("whole number")) continue;
                EXPECT_THAT(refusal().toStdString(), testing::HasSubstr("decimal point"));
                press("Ctrl+A");
                type(whole + ".5\n");
                EXPECT_TRUE(field->text().startsWith(whole + ".5"));
                ++fractions;
            }
        }
        EXPECT_EQ(fractions, 8);
        press("Ctrl+S");
        for (const char* line : {"start = 0.5\n", "until = 0.5\n", "warmup = 0.5\n", "tolerance = 0.5\n",
                                 "crossing_width = 0.5\n", "precision = 0.005\n", "confidence = 0.905\n"})
            EXPECT_THAT(read("shop.devs").toStdString(), testing::HasSubstr(line));
        undo_all();
    }

    // `fill` types into the place that it names.
    void type_into_expression(const QString& owner, const std::function<void(const QString&)>& fill) {
        const auto is_told = [&] { return problems().join(' ').contains("Write 0.5, with a decimal point"); };
        go_to(owner);
        fill("0,5");
        EXPECT_TRUE(wait_until(is_told, 20'000)) << write_project(project());
        undo_all();
        ASSERT_TRUE(wait_until([&] { return !is_told(); }));
    }

    void type_into_expressions() {
        const auto cell = [this](const char* key, int column) {
            return [=, this](const QString& text) { set_cell(key, 0, column, text); };
        };
        type_into_expression("Server", cell("sysparams", 2));
        type_into_expression("Server", cell("states", 2));
        type_into_expression("Server", cell("inputs", 2));
        type_into_expression("Job", cell("fields", 2));
        type_into_expression("Server", [this](const QString& text) { write_code("ta", "return " + text + ";"); });
        type_into_expression("day", [this](const QString& text) { add_row("sysparams", "speed\t" + text); });
        for (const char* field : {"sysparams.mean", "states.sigma", "elapsed", "count"})
            for (const QString form : {"%1", "2 * (%1)"})
                type_into_expression("Shop", [&](const QString& text) {
                    child<Canvas>(*window).select({.nodes = {1}});
                    settle();
                    enter(child<QWidget>(*window, "inspector"), field, form.arg(text));
                });
    }

    void simulate() {
        press("F5");
        auto& simulator = front<SimulatorWindow>();
        rest(simulator);
        enter(simulator, "until", "4,5");
        EXPECT_THAT(simulator.statusBar()->currentMessage().toStdString(), testing::HasSubstr("decimal point"));
        enter(simulator, "until", "4.5");
        EXPECT_EQ(project().experiments[0].until, 4.5);
        simulator.workbench().set_level({}, 1);
        rest(simulator);
        with_dialog([] { press("Ctrl+T"); }, [](QWidget&) { type("2.25\n"); });
        EXPECT_TRUE(wait_until([&] { return rest(simulator).time >= 2; }));
        show(simulator);
        simulator.workbench().select("server");
        in_each_tab(simulator, [&] { expect_half(texts_in_sight(simulator)); });

        auto& variables = child<QAbstractItemView>(simulator, "variables");
        double_click(variables, item(variables, "sigma"));
        const auto refuses = [&](const char* field, const char* label, const QString& text) {
            enter(simulator, field, text);
            ASSERT_TRUE(wait_until([&] { return child<QLabel>(simulator, label).isVisible(); }, 20'000));
            EXPECT_THAT(child<QLabel>(simulator, label).text().toStdString(), testing::HasSubstr("decimal point"));
        };
        refuses("new_value", "value_error", "0,5");
        enter(simulator, "new_value", "0.75");
        EXPECT_TRUE(wait_until([&] { return texts_in_sight(simulator).join(' ').contains("tn 2.75"); }, 20'000));
        press("F9");
        refuses("new_breakpoint", "breakpoint_error", "server.sigma == 0,5");
        enter(simulator, "new_breakpoint", "server.sigma == 0.5");
        ASSERT_TRUE(wait_until([&] { return !project().experiments[0].breakpoints.empty(); }));
        press("F5");
        ASSERT_TRUE(wait_until([&] { return rest(simulator).halt == Halt::breakpoint; }));
        EXPECT_THAT(exported(simulator, {"File", "Export CSV…"}, "rows.csv").toStdString(),
                    testing::HasSubstr("\n4,server,sigma,0.5\n"));
        expect_half(svg_texts(exported(simulator, {"File", "Export Plots…"}, "plots.svg")));
    }

    void sweep() {
        show(*window);
        add_row("finals", "server.queue.size");
        add_row("vary", "speed\t0,5");
        EXPECT_THAT(refusal().toStdString(), testing::HasSubstr("Write 0.5, with a decimal point"));
        set_cell("vary", 0, 1, "0,5:0,5:1,5");
        EXPECT_THAT(refusal().toStdString(), testing::HasSubstr("decimal point"));
        set_cell("vary", 0, 1, "0.5,1,2");
        press("F6");
        auto& results = front<SweepWindow>();
        wait_for_status(results, "Complete: 30 runs");
        expect_half(texts_in_sight(results));
        EXPECT_THAT(exported(results, {"Sweep", "Export Summary…"}, "summary.csv").toStdString(),
                    testing::HasSubstr("0.5,"));
        expect_half(svg_texts(exported(results, {"Sweep", "Export Chart…"}, "chart.svg")));
    }

private:
    QByteArray outer_locale_ = qgetenv("LC_ALL");
};

// One test, since making a locale takes longer than any of its parts.
TEST_P(CommaLocale, AHalfIsTypedShownAndWrittenWithAPoint) {
    open_shop();
    type_into_experiment_forms();
    type_into_expressions();
    go_to("day");
    add_row("sysparams", "speed\t2");
    set_cell("observe", 0, 0, "server.sigma");
    simulate();
    sweep();
}

INSTANTIATE_TEST_SUITE_P(Modeler, CommaLocale, testing::Values("de_DE", "fr_FR"));

}  // namespace
}  // namespace studio::test
