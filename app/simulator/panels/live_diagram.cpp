#include "app/simulator/panels/live_diagram.hpp"

#include <QBoxLayout>
#include <QToolButton>
#include <cmath>
#include <set>

#include "app/common/text.hpp"
#include "app/common/widgets.hpp"
#include "app/diagram/diagram_view.hpp"
#include "app/simulator/session/tints.hpp"
#include "app/simulator/session/wording.hpp"
#include "devs/kernel/node.hpp"

namespace studio {
namespace {

constexpr int travel_milliseconds = 350;
constexpr double resting_place = 0.6;  // where a message's text is clear of both blocks

Decoration decoration_of(const devs::BlockView& block) {
    QStringList words;
    if (!block.phase.empty()) words << qstr(block.phase);
    const QString wait = QString::number(block.time_to_next, 'g', 4);
    if (!std::isfinite(block.time_to_next)) {
        words << (block.is_hybrid ? "continuous" : "passive");
    } else {
        words << (block.is_next ? "next, after " : "after ") + wait;
    }
    return {block.is_imminent ? imminent_color() : block.has_received ? received_color() : QColor(), words.join(" · ")};
}

// Wires are short, so a long struct shows its first field only.
QString marker_text(const std::string& message) {
    constexpr int fitting_letters = 18;
    const QString text = brief_value(qstr(message), 4).simplified();
    const qsizetype comma = text.indexOf(", ");
    return text.size() > fitting_letters && text.startsWith('{') && comma > 0 ? text.left(comma) + ", …}" : text;
}

void add_key(QHBoxLayout& row, const QColor& color, const QString& text) {
    auto* dot = new QLabel("●");
    QPalette palette;
    palette.setColor(QPalette::WindowText, color);
    dot->setPalette(palette);
    row.addWidget(dot);
    row.addWidget(new TextLabel(TextLabel::Look::muted, text));
    row.addSpacing(4);
}

}  // namespace

LiveDiagram::LiveDiagram(Workbench& bench)
    : Panel(bench, "diagram"),
      view_(new DiagramView),
      up_(tool_button("up", tr("Up to the enclosing model"), this, [this] { set_scope(parent_path(scope_)); })),
      title_(new TextLabel(TextLabel::Look::heading)) {
    title_->elide();
    up_->hide();
    QHBoxLayout& row = add_row();
    row.addWidget(up_);
    row.addWidget(title_, 1);
    add_key(row, imminent_color(), tr("imminent"));
    add_key(row, received_color(), tr("received"));
    row.addWidget(tool_button("canvas/fit", tr("Show the whole diagram"), this, [this] { view_->fit(); }));
    column_->addWidget(view_, 1);

    travel_.setStartValue(0.0);
    travel_.setEndValue(resting_place);
    travel_.setDuration(travel_milliseconds);
    travel_.setEasingCurve(QEasingCurve::OutQuad);
    connect(&travel_, &QVariantAnimation::valueChanged, this,
            [this](const QVariant& at) { move_markers(at.toDouble()); });
    connect(&bench, &Workbench::model_changed, this, [this] { drawn_class_.clear(); });
    connect(&bench, &Workbench::selection_changed, this, [this] {
        if (bench_.selected() != scope_) set_scope(parent_path(bench_.selected()));
        mark_selected();
    });
    connect(view_, &DiagramView::block_clicked, this, [this](const QString& name) { bench_.select(path_of(name)); });
    connect(view_, &DiagramView::block_double_clicked, this, [this](const QString& name) {
        const std::string path = path_of(name);
        bench_.class_of(path).coupled ? set_scope(path) : bench_.show_code_of(path);
    });
    view_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(view_, &QWidget::customContextMenuRequested, this, [this](const QPoint& point) {
        const Hit hit = view_->hit_at(point);
        const bool on_block = hit.on_node() && view_->diagram().nodes[hit.index].is_block();
        emit menu_requested(on_block ? devs::join_path(scope_, view_->diagram().nodes[hit.index].name) : scope_,
                            view_->mapToGlobal(point));
    });
}

std::string LiveDiagram::path_of(const QString& block) const {
    std::string path = devs::join_path(scope_, block.toStdString());
    const std::optional<int> node = view_->diagram().find_block(block.toStdString());
    if (!node || !view_->diagram().nodes[*node].stacked) return path;
    const bool is_in = bench_.selected().starts_with(path + '[') && parent_path(bench_.selected()) == scope_;
    return is_in ? bench_.selected() : path + "[0]";
}

void LiveDiagram::set_scope(const std::string& path) {
    if (std::exchange(scope_, path) != path) invalidate();
}

void LiveDiagram::refresh() {
    bench_.session().diagram(scope_, reply<devs::DiagramState>([this, asked = scope_](auto& answer) {
                                 if (asked != scope_) return;
                                 answer.error.empty() ? show_state(answer.value) : set_scope(parent_path(scope_));
                             }));
}

void LiveDiagram::show_state(const devs::DiagramState& state) {
    title_->setText(scope_.empty() ? qstr(state.class_name) : qstr(scope_ + " (" + state.class_name + ')'));
    up_->setVisible(!scope_.empty());
    // A model that is one atomic is drawn as a lone block.
    const CoupledClass* coupled = bench_.workspace().find_class(state.class_name).coupled;
    if (std::exchange(drawn_class_, state.class_name) != state.class_name) {
        CoupledClass lone;
        lone.components.push_back({state.class_name, state.class_name});
        CoupledClass drawn = coupled ? *coupled : lone;
        drawn.notes.clear();  // they would only make the blocks smaller
        view_->show_class(bench_.workspace(), drawn);
        view_->setEnabled(coupled != nullptr);
        markers_.clear();
    }
    Decorations decorations;
    for (const devs::BlockView& block : state.blocks) decorations[block.name] = decoration_of(block);
    view_->set_decorations(std::move(decorations));
    mark_selected();
    if (coupled) show_messages(*coupled, state.hops);
}

void LiveDiagram::show_messages(const CoupledClass& coupled, const std::vector<devs::HopView>& hops) {
    const std::uint64_t step = bench_.status().position.step;
    const bool are_new = std::exchange(markers_step_, step) != step || markers_.empty();
    markers_.clear();
    std::set<std::string> labelled;  // a port that feeds several wires says its message once
    for (const devs::HopView& hop : hops) {
        const bool is_first = labelled.insert(hop.from_component + '.' + hop.from_port).second;
        if (const std::optional<std::size_t> coupling = coupling_of(coupled, hop))
            markers_.push_back({static_cast<int>(*coupling), 0, is_first ? marker_text(hop.text) : QString()});
    }
    if (are_new) travel_.stop();
    if (are_new && !markers_.empty()) travel_.start();
    move_markers(travel_.currentValue().toDouble());
}

void LiveDiagram::move_markers(double progress) {
    for (Marker& marker : markers_) marker.progress = progress;
    view_->set_markers(markers_);
}

void LiveDiagram::mark_selected() {
    const std::string& path = bench_.selected();
    Selection selection;
    if (path != scope_ && parent_path(path) == scope_) {
        const std::string name = path.substr(scope_.empty() ? 0 : scope_.size() + 1);
        if (const auto node = view_->diagram().find_block(name.substr(0, name.find('[')))) selection.nodes = {*node};
    }
    view_->set_selection(std::move(selection));
}

}  // namespace studio
