#include "tests/modeler/modeler_fixture.hpp"

#include <QAbstractButton>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QTableWidget>

#include "app/common/banner.hpp"
#include "app/common/widgets.hpp"
#include "app/modeler/tables/list_table.hpp"
#include "app/modeler/window/editor_area.hpp"
#include "codegen/project/text.hpp"

namespace studio::test {

const char* const shop_text = R"toml(# A shop.
format = 1

[[enum]]
name = "Phase"
values = ["idle", "busy"]

[[message]]
name = "Job"
fields = [{ name = "id", type = "int" }, { name = "born", type = "double", doc = "When it arrived." }]

[[atomic]]
name = "Source"
outputs = [{ name = "out", type = "Job" }]
ta = "return 2;"
lambda = "y.out.send(Job{});"

# The only server.
[[atomic]]
name = "Server"
inputs = [{ name = "in", type = "Job" }]
sysparams = [{ name = "mean", type = "double", value = "0.8" }]
states = [
  { name = "sigma", type = "double", value = "inf" },
  { name = "queue", type = "std::deque<Job>" },  # oldest first
  { name = "phase", type = "Phase", value = "Phase::idle" },
]
delta_int = '''
s.queue.pop_front();
s.sigma = s.queue.empty() ? inf : p.mean;'''
delta_ext = '''
s.sigma -= e;
for (const Job& job : x.in) {
    s.queue.push_back(job);
    if (s.queue.size() == 1 && job.id >= 0) s.sigma = p.mean;
}'''

[[coupled]]
name = "Shop"
sysparams = [{ name = "speed", type = "double", value = "1" }]
components = [
  { name = "source", class = "Source" },
  { name = "server", class = "Server", sysparams = { mean = "1 / p.speed" } },
]
couplings = [{ from = "source.out", to = "server.in" }]

[[experiment]]
name = "day"
model = "Shop"
until = 10
observe = ["server.queue.size"]
)toml";

void Modeler::start() {
    window.reset();
    window = std::make_unique<ModelerWindow>();
    window->setWindowState({});
    window->resize(1366, 740);
    show(*window);
}

QString Modeler::write(const QString& name, const QByteArray& text) const {
    QFile file(path(name));
    EXPECT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(text);
    return path(name);
}

QByteArray Modeler::read(const QString& name) const {
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void Modeler::open_shop(const QString& owner) {
    window->open(write("shop.devs", shop_text));
    settle();
    go_to(owner);
}

const AtomicClass& Modeler::atomic(const std::string& name) const {
    const AtomicClass* found = find_named(project().atomics, name);
    if (!found) throw std::runtime_error("no atomic " + name);
    return *found;
}

QString Modeler::shown() const { return QString::fromStdString(child<EditorArea>(*window).shown().name); }

QString Modeler::banner() const { return child<Banner>(*window).text(); }

QStringList Modeler::problems() const {
    const QAbstractItemModel& model = *child<QAbstractItemView>(*window, "problems").model();
    QStringList lines;
    for (int row = 0; row < model.rowCount(); ++row)
        lines << model.index(row, 0).data().toString() + ": " + model.index(row, 1).data().toString();
    return lines;
}

void Modeler::wait_for_build() const {
    ASSERT_TRUE(wait_until([this] { return window->build().state() != LiveBuild::State::building; }));
    settle();
}

void Modeler::go_to(const QString& owner) const {
    auto& tree = child<QAbstractItemView>(*window, "project_tree");
    click(tree, item(tree, owner));
}

void Modeler::menu_with_name(const QStringList& entries, const QString& name) const {
    with_dialog([&] { menu(entries); }, [&](QWidget&) { type(name + "\n"); });
}

void Modeler::choose_file(const std::function<void()>& open, const QString& name) const {
    with_dialog(open, [&](QWidget& dialog) {
        // Typed into the field, quotes in a folder's name would separate several files.
        dynamic_cast<QFileDialog&>(dialog).setDirectory(QFileInfo(path(name)).path());
        auto& field = child<QLineEdit>(dialog, "fileNameEdit");
        click(field);
        press("Ctrl+A");
        type(QFileInfo(name).fileName() + "\n");
    });
}

QString Modeler::answer(const std::function<void()>& open, const QString& button) {
    QString text;
    with_dialog(open, [&](QWidget& dialog) {
        text = dynamic_cast<QMessageBox&>(dialog).text();
        click_button(dialog, button);
    });
    return text;
}

CodeField& Modeler::edit_code(const QString& key) const {
    click(*code(key).viewport());
    press("Ctrl+End");
    return code(key);
}

QTableWidget& Modeler::table(const QString& key) const { return child<ListTable>(*window, key).view(); }

void Modeler::set_cell(const QString& key, int row, int column, const QString& text) const {
    double_click(table(key), table(key).model()->index(row, column));
    press("Ctrl+A");
    press("Del");
    type(text + "\n");
}

void Modeler::add_row(const QString& key, const QString& keys) const {
    for (QAbstractButton* button : child<ListTable>(*window, key).findChildren<QAbstractButton*>())
        if (button->text().startsWith("Add ")) click(*button);
    type(keys + "\n");
}

void Modeler::click_in_table(const QString& key, const QString& button) const {
    click_button(child<ListTable>(*window, key), button);
}

QString Modeler::refusal() const {
    const auto& label = child<QLabel>(*window, "refusal");
    return label.isVisible() ? label.text() : QString();
}

}  // namespace studio::test
