#include "app/simulator/panels/inspector_panel.hpp"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

#include "app/common/icons.hpp"
#include "app/common/popup_menu.hpp"
#include "app/common/text.hpp"
#include "app/common/widgets.hpp"
#include "app/simulator/panels/variable_tree.hpp"
#include "app/simulator/session/wording.hpp"

namespace studio {

InspectorPanel::InspectorPanel(Workbench& bench)
    : Panel(bench, "inspector"),
      title_(new TextLabel(TextLabel::Look::heading)),
      doing_(new TextLabel(TextLabel::Look::muted)),
      times_(new TextLabel(TextLabel::Look::plain)),
      tree_(new VariableTree(bench)) {
    title_->setObjectName("inspected");
    title_->elide();
    doing_->setObjectName("doing");
    times_->setObjectName("times");
    times_->elide();
    times_->setContentsMargins(6, 0, 4, 4);
    QHBoxLayout& row = add_row();
    row.addWidget(title_, 1);
    row.addWidget(doing_);
    row.addWidget(tool_button("code", tr("Show the code"), this, [this] { bench_.show_code_of(bench_.selected()); }));
    column_->addWidget(times_);
    column_->addWidget(tree_, 1);
    make_editor();

    connect(&bench, &Workbench::selection_changed, this, [this] { invalidate(); });
    connect(&bench, &Workbench::experiment_replaced, editor_, &QWidget::hide);
    connect(tree_, &VariableTree::more_wanted, this, [this] { invalidate(); });
    connect(tree_, &QTreeWidget::itemDoubleClicked, this, &InspectorPanel::start_editing);
    for (const char* keys : {"F2", "Return"})
        tree_->addAction({}, QKeySequence(keys), this, &InspectorPanel::start_editing)
            ->setShortcutContext(Qt::WidgetShortcut);
    connect(tree_, &QWidget::customContextMenuRequested, this, [this](const QPoint& point) {
        QMenu& menu = popup_menu(*this);
        fill(menu);
        menu.popup(tree_->viewport()->mapToGlobal(point));
    });
}

void InspectorPanel::refresh() {
    DebugSession& session = bench_.session();
    session.inspect(bench_.selected(), reply<devs::ComponentView>([this](auto& answer) { show_component(answer); }));
    for (const auto& [path, count] : tree_->unfolded())
        session.unfold(path, 0, count, reply<devs::VariableView>([this](auto& answer) {
                           if (answer.error.empty()) tree_->show_unfolded(answer.value);
                       }));
}

void InspectorPanel::show_component(const Answer<devs::ComponentView>& answer) {
    const devs::ComponentView& view = answer.value;
    tree_->show_component(view);
    title_->setText(component_text(answer.error.empty() ? view.path : bench_.selected(), bench_.experiment()));
    doing_->setText(view.transition == devs::Function::none && view.is_imminent ? tr("imminent")
                                                                                : devs::function_name(view.transition));
    times_->setText(!answer.error.empty()
                        ? qstr(answer.error)
                        : tr("tl %1    tn %2    elapsed %3")
                              .arg(brief_time(view.tl), brief_time(view.tn), brief_time(view.elapsed)));
}

void InspectorPanel::fill(QMenu& menu) {
    using Role = VariableTree::Row::Role;
    const VariableTree::Row* row = tree_->current_row();
    if (!row || row->view.path.empty() || !bench_.is_ready()) {
        menu.addAction(tr("Choose a state or port in the inspector first"))->setEnabled(false);
        return;
    }
    const std::string path = row->view.path;
    const bool is_port = row->role == Role::port;
    menu.addAction(tr("&Plot"), this, [this, path] { bench_.observe({path}); })->setEnabled(row->view.is_observable);
    menu.addAction(is_port ? tr("&Inject a Message…") : tr("&Edit…"), this, &InspectorPanel::start_editing)
        ->setEnabled(row->view.is_editable);
    menu.addSeparator();
    if (is_port) {
        menu.addAction(icon("breakpoint"), tr("&Break on a Message"), this,
                       [this, path] { bench_.add_breakpoint("message: " + path); });
    } else if (row->role == Role::state) {
        menu.addAction(tr("Go to the &Last Change"), this, [this, path] { bench_.session().go_to_last_change(path); });
        menu.addAction(icon("breakpoint"), tr("&Break on a Change"), this,
                       [this, path] { bench_.add_breakpoint("change: " + path); });
        const std::string condition = path + (row->view.kind == devs::Kind::sequence ? ".size > " : " == ");
        menu.addAction(tr("Break on a &Condition…"), this,
                       [this, condition] { emit bench_.breakpoint_begun(condition); });
    }
}

void InspectorPanel::make_editor() {
    editor_ = new QWidget;
    prompt_ = new TextLabel(TextLabel::Look::plain);
    prompt_->elide();
    field_ = new QLineEdit;
    field_->setObjectName("new_value");
    field_->setMaxLength(INT_MAX);
    accept_ = tool_button({}, {}, this, [this] { commit(); });
    error_ = new TextLabel(TextLabel::Look::error);
    error_->setObjectName("value_error");
    error_->setWordWrap(true);
    const auto cancel = [this] {
        editor_->hide();
        tree_->setFocus();
    };
    auto* row = new QHBoxLayout;
    row->addWidget(field_, 1);
    row->addWidget(accept_);
    row->addWidget(tool_button("close", tr("Cancel"), this, cancel));
    auto* column = new QVBoxLayout(editor_);
    column->setContentsMargins(6, 4, 4, 4);
    column->setSpacing(3);
    column->addWidget(prompt_);
    column->addLayout(row);
    column->addWidget(error_);
    column_->addWidget(editor_);
    editor_->hide();
    field_->addAction({}, Qt::Key_Escape, this, cancel)->setShortcutContext(Qt::WidgetShortcut);
    connect(field_, &QLineEdit::returnPressed, this, &InspectorPanel::commit);
}

void InspectorPanel::start_editing() {
    const VariableTree::Row* row = tree_->current_row();
    if (!row || !row->view.is_editable || !bench_.is_ready()) return;
    if (bench_.session().is_moving()) bench_.session().pause();
    edited_path_ = row->view.path;
    injects_ = row->role == VariableTree::Row::Role::port;
    prompt_->setText((injects_ ? tr("Message for %1") : tr("New value of %1")).arg(qstr(edited_path_)));
    accept_->setText(injects_ ? tr("Inject") : tr("Set"));
    // A long container is shown cut short, and setting it to that would lose the rest.
    const bool is_cut = row->view.kind != devs::Kind::text && row->view.text.find("...") != std::string::npos;
    field_->setText(qstr(injects_ ? row->view.example : is_cut ? "" : row->view.text));
    field_->setPlaceholderText(is_cut ? tr("All of it, such as [1, 2]") : QString());
    field_->selectAll();
    error_->hide();
    editor_->show();
    field_->setFocus();
}

void InspectorPanel::commit() {
    const Reply<Done> done{this, [this](const Answer<Done>& answer) {
                               error_->setText(qstr(answer.error));
                               error_->setVisible(!answer.error.empty());
                               if (!answer.error.empty()) return;
                               editor_->hide();
                               tree_->setFocus();
                           }};
    const std::string literal = field_->text().toStdString();
    injects_ ? bench_.session().inject(edited_path_, literal, done)
             : bench_.session().edit(edited_path_, literal, done);
}

}  // namespace studio
