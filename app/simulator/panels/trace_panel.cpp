#include "app/simulator/panels/trace_panel.hpp"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

#include "app/common/icons.hpp"
#include "app/common/popup_menu.hpp"
#include "app/common/text.hpp"
#include "app/common/widgets.hpp"
#include "app/simulator/panels/row_table.hpp"

namespace studio {

TracePanel::TracePanel(Workbench& bench)
    : Panel(bench, "trace_panel"),
      table_(new RowTable("trace")),
      kinds_(new ChoiceBox),
      filter_(new QLineEdit),
      search_(new QLineEdit) {
    table_->setModel(&model_);
    table_->set_widths({9, 12, 11, 38});
    table_->setContextMenuPolicy(Qt::CustomContextMenu);
    kinds_->setObjectName("trace_kinds");
    kinds_->addItems({tr("Everything"), tr("Messages"), tr("Calls"), tr("Variables"), tr("Log")});
    filter_->setObjectName("trace_filter");
    filter_->setPlaceholderText(tr("Filter, such as: queue -tn"));
    filter_->setToolTip(
        tr("Keeps the rows that have all of these words, and none of those with a minus before them. "
           "@queue stands for that very component."));
    filter_->setClearButtonEnabled(true);
    search_->setObjectName("trace_search");
    search_->setPlaceholderText(tr("Find"));
    search_->addAction(icon("find"), QLineEdit::LeadingPosition);
    QHBoxLayout& row = add_row();
    row.addWidget(kinds_);
    row.addWidget(filter_, 3);
    row.addWidget(search_, 2);
    row.addWidget(tool_button("up", tr("Find the previous (Shift+Return)"), this, [this] { find(true); }));
    row.addWidget(tool_button("down", tr("Find the next (Return)"), this, [this] { find(false); }));
    column_->addWidget(table_, 1);

    const DebugSession* session = &bench.session();
    connect(session, &DebugSession::traced, this, [this](const auto& rows) { model_.append(rows); });
    connect(session, &DebugSession::trace_cut, this, [this](devs::Position from) { model_.cut(from); });
    connect(&bench, &Workbench::run_restarted, this, [this] { model_.cut({0, devs::Phase::imminents}); });
    connect(session, &DebugSession::halted, this, &TracePanel::follow_activity);
    connect(&bench, &Workbench::experiment_changed, this, [this] { invalidate(); });
    connect(kinds_, &QComboBox::currentIndexChanged, this, &TracePanel::apply_filter);
    typing_.setSingleShot(true);
    typing_.setInterval(std::chrono::milliseconds(300));
    connect(&typing_, &QTimer::timeout, this, &TracePanel::apply_filter);
    connect(filter_, &QLineEdit::textChanged, this, [this] {
        constexpr std::size_t filtered_at_each_key = 5000;
        model_.total() <= filtered_at_each_key ? apply_filter() : typing_.start();
    });
    connect(search_, &QLineEdit::returnPressed, this, [this] { find(false); });
    search_->addAction({}, QKeySequence("Shift+Return"), this, [this] { find(true); })
        ->setShortcutContext(Qt::WidgetShortcut);
    connect(table_, &RowTable::row_chosen, this, &TracePanel::go_to);
    connect(table_, &RowTable::doubleClicked, this, [this](const QModelIndex& index) { show_code(index.row()); });
    connect(table_, &QWidget::customContextMenuRequested, this, [this](const QPoint& point) {
        if (!table_->currentIndex().isValid()) return;
        const devs::TraceRow chosen = model_.row(table_->currentIndex().row());
        QMenu& menu = popup_menu(*this);
        menu.addAction(tr("Show the &Component"), this, [this, chosen] { bench_.select(chosen.path); });
        menu.addAction(tr("Show the C&ode"), this,
                       [this, chosen] { bench_.show_code(chosen.class_name, chosen.function); });
        menu.addAction(tr("Only &This Component"), this,
                       [this, chosen] { filter_->setText('@' + qstr(party_name(chosen))); });
        menu.popup(table_->viewport()->mapToGlobal(point));
    });
}

void TracePanel::start_finding() {
    search_->setFocus();
    search_->selectAll();
}

void TracePanel::refresh() {
    table_->set_placeholder(model_.total() > 0            ? tr("No row passes the filter.")
                            : bench_.highest_level() == 0 ? tr("Debug level 0 is silent. Choose level 1, 2 or 3 in the "
                                                               "toolbar to see each message and function call.")
                                                          : tr("Step or run, and the trace appears here."));
    const devs::Position present = bench_.status().position;
    model_.set_present(present);
    if (clicked_ == present) return;  // the row stays under the mouse
    clicked_.reset();
    table_->show_up_to(model_.present_row());
}

void TracePanel::apply_filter() {
    model_.set_filter(filter_->text(), static_cast<TraceModel::Show>(kinds_->currentIndex()));
    clicked_.reset();
    invalidate();
}

void TracePanel::find(bool backwards) {
    if (search_->text().isEmpty()) return;
    const std::optional<int> row = model_.find(search_->text(), table_->currentIndex().row(), backwards);
    if (row) return table_->setCurrentIndex(model_.index(*row, 0));
    emit bench_.notice(tr("The trace has no \"%1\".").arg(search_->text()));
}

void TracePanel::go_to(int row) {
    const devs::TraceRow& chosen = model_.row(row);
    if (chosen.kind == devs::TraceKind::gap || !bench_.is_ready()) return;
    clicked_ = chosen.position;
    bench_.select(chosen.path);
    bench_.session().go_to(chosen.position);
}

void TracePanel::show_code(int row) { bench_.show_code(model_.row(row).class_name, model_.row(row).function); }

// Level 3 keeps the inspector on what is happening.
void TracePanel::follow_activity(const DebugStatus& status) {
    const bool has_own_subject = status.halt == Halt::breakpoint || status.halt == Halt::fault;
    if (bench_.highest_level() < 3 || has_own_subject || clicked_ == status.position) return;
    if (const auto path = model_.active_at(status.position, bench_.selected())) bench_.select(*path);
}

}  // namespace studio
