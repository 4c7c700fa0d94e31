#include "app/modeler/canvas/panels/property_form.hpp"

#include <QCompleter>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPointer>
#include <QToolButton>

#include "app/common/form_field.hpp"
#include "app/common/text.hpp"
#include "app/common/widgets.hpp"

namespace studio {
namespace {

constexpr int widest_label = 120;

void offer_choices(QLineEdit& editor, const QStringList& choices) {
    editor.setCompleter(choices.isEmpty() ? nullptr : new QCompleter(choices, &editor));
    if (!editor.completer()) return;
    editor.completer()->setFilterMode(Qt::MatchContains);
    editor.completer()->setCaseSensitivity(Qt::CaseInsensitive);
}

void show_problem(QLabel& label, const QString& text) {
    label.setText(text);
    label.setVisible(!text.isEmpty());
}

}  // namespace

PropertyForm::PropertyForm(QWidget* parent) : QWidget(parent), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setVerticalSpacing(4);
    grid_->setColumnStretch(1, 1);
}

// An editor that is destroyed with the keyboard in it would commit.
PropertyForm::~PropertyForm() {
    for (const Row& row : rows_) row.editor->disconnect(this);
}

void PropertyForm::show_properties(std::vector<Property> properties, bool editable) {
    const bool same = std::ranges::equal(properties, properties_, [](const Property& a, const Property& b) {
        return a.field == b.field && a.label == b.label && bool(a.browse) == bool(b.browse);
    });
    const std::vector<Property> before = std::exchange(properties_, std::move(properties));
    if (!same) rebuild();
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const Property& property = properties_[i];
        QLineEdit& editor = *rows_[i].editor;
        const bool being_typed = same && editor.hasFocus() && before[i].value == property.value;
        if (!being_typed && editor.text().trimmed() != qstr(property.value)) {
            editor.setText(qstr(property.value));
            editor.setCursorPosition(0);
        }
        editor.setPlaceholderText(property.placeholder);
        editor.setToolTip(plain_tooltip(property.tooltip));
        editor.setReadOnly(!editable);
        if (!same || before[i].choices != property.choices) offer_choices(editor, property.choices);
        rows_[i].refusal.clear();
    }
}

void PropertyForm::rebuild() {
    rows_.clear();
    while (const std::unique_ptr<QLayoutItem> item{grid_->takeAt(0)}) {
        item->widget()->disconnect(this);
        item->widget()->hide();
        item->widget()->deleteLater();  // an editor may be in the midst of its signal
    }
    int line = 0;
    for (QString section; const Property& property : properties_) {
        if (std::exchange(section, property.section) != property.section) {
            auto* heading = new TextLabel(TextLabel::Look::heading, section);
            heading->setContentsMargins(0, 6, 0, 0);
            grid_->addWidget(heading, line++, 0, 1, 3);
        }
        auto* label = new TextLabel(TextLabel::Look::plain,
                                    fontMetrics().elidedText(property.label, Qt::ElideMiddle, widest_label));
        label->setToolTip(plain_tooltip(property.label + '\n' + property.tooltip));
        auto* editor = new FormField;
        editor->setObjectName(qstr(property.field));
        editor->setAccessibleName(property.label);
        editor->installEventFilter(this);

        auto* problem = new TextLabel(TextLabel::Look::error);
        problem->setObjectName(qstr(property.field + " problem"));
        problem->setWordWrap(true);
        problem->hide();
        grid_->addWidget(label, line, 0);
        const std::size_t row = rows_.size();
        grid_->addWidget(editor, line, 1, 1, property.browse ? 1 : 2);
        if (property.browse)
            grid_->addWidget(tool_button("open", tr("Browse…"), this, [this, row] { browse(row); }), line, 2);
        grid_->addWidget(problem, line + 1, 0, 1, 3);
        line += 2;
        editor->show();

        rows_.push_back({editor, problem, {}});
        if (property.live) connect(editor, &QLineEdit::textEdited, this, [this, row] { commit(row); });
        connect(editor, &QLineEdit::editingFinished, this, [this, row] { commit(row); });
        connect(editor, &QLineEdit::returnPressed, this, [this, row] {
            commit(row);
            if (row >= rows_.size() || rows_[row].refusal.isEmpty()) emit left();
        });
    }
}

void PropertyForm::commit(std::size_t row) {
    const std::string text = rows_[row].editor->text().trimmed().toStdString();
    rows_[row].editor->setModified(false);
    if (text == properties_[row].value) return;
    const Property::Setter set = properties_[row].set;  // the edit replaces the properties
    const QString refusal = set(text);
    if (refusal.isEmpty()) return;
    rows_[row].editor->setModified(true);
    rows_[row].refusal = refusal;
    show_problem(*rows_[row].problem, refusal);
}

void PropertyForm::browse(std::size_t row) {
    // The file may be reloaded, and the form made anew, while the dialog is open.
    const QPointer<QLineEdit> editor = rows_[row].editor;
    if (editor->isReadOnly()) return;
    const QString chosen = std::function(properties_[row].browse)();
    if (chosen.isEmpty() || row >= rows_.size() || rows_[row].editor != editor) return;
    editor->setText(chosen);
    commit(row);
}

void PropertyForm::commit_typing() {
    const auto typing = std::ranges::find_if(rows_, [](const Row& row) { return row.editor->hasFocus(); });
    if (typing != rows_.end()) commit(typing - rows_.begin());
}

Diagnostics PropertyForm::mark(const Diagnostics& diagnostics) {
    Diagnostics rest;
    std::vector<QStringList> messages(rows_.size());
    for (const Diagnostic& diagnostic : diagnostics) {
        const auto found = std::ranges::find(properties_, diagnostic.place.field, &Property::field);
        if (found == properties_.end() || diagnostic.severity != Severity::error) {
            rest.push_back(diagnostic);
        } else {
            messages[found - properties_.begin()] << qstr(diagnostic.message);
        }
    }
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        show_problem(*rows_[i].problem, rows_[i].refusal.isEmpty() ? messages[i].join('\n') : rows_[i].refusal);
    }
    return rest;
}

void PropertyForm::focus(const std::string& field) {
    const auto found = std::ranges::find(properties_, field, &Property::field);
    if (found == properties_.end()) return;
    QLineEdit& editor = *rows_[found - properties_.begin()].editor;
    editor.setFocus();
    editor.selectAll();
}

bool PropertyForm::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape) return false;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        if (rows_[i].editor != watched) continue;
        rows_[i].editor->setText(qstr(properties_[i].value));
        if (!std::exchange(rows_[i].refusal, {}).isEmpty()) rows_[i].problem->hide();
    }
    emit left();
    return true;
}

}  // namespace studio
