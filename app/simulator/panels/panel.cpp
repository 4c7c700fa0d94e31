#include "app/simulator/panels/panel.hpp"

#include <QBoxLayout>

namespace studio {
namespace {

constexpr int least_rest = 80;  // milliseconds
constexpr int longest_rest = 3000;
constexpr int rest_for_each_millisecond_asked = 30;

}  // namespace

Panel::Panel(Workbench& bench, const char* name, Updates updates) : bench_(bench), column_(new QVBoxLayout(this)) {
    setObjectName(name);
    column_->setContentsMargins({});
    column_->setSpacing(0);
    rest_.setSingleShot(true);
    rest_.setInterval(least_rest);
    connect(&rest_, &QTimer::timeout, this, &Panel::catch_up);
    connect(&bench.session(), &DebugSession::halted, this, &Panel::invalidate);
    connect(&bench.session(), &DebugSession::status_changed, this, [this, updates](const DebugStatus& status) {
        stale_ = true;
        const bool may_ask =
            status.activity == Activity::paused || (status.activity == Activity::running && updates == Updates::live);
        if (may_ask) invalidate_soon();
    });
    connect(&bench, &Workbench::model_changed, this, [this] {
        ++model_;
        waiting_ = 0;
        stale_ = true;
        rest_.start(least_rest);
    });
}

void Panel::invalidate() {
    stale_ = true;
    catch_up();
}

void Panel::invalidate_soon() {
    stale_ = true;
    if (waiting_ == 0 && !rest_.isActive()) rest_.start();
}

void Panel::rest_long(bool is_long) { rest_.setInterval(is_long ? 3 * least_rest : least_rest); }

void Panel::catch_up() {
    if (!stale_ || waiting_ > 0 || !isVisible() || !bench_.is_ready()) return;
    rest_.stop();
    stale_ = false;
    since_asked_.start();
    refresh();
}

void Panel::answered() {
    if (--waiting_ > 0) return;
    const auto rest = static_cast<int>(since_asked_.elapsed()) * rest_for_each_millisecond_asked;
    rest_.setInterval(std::clamp(rest, least_rest, longest_rest));
    if (bench_.status().activity != Activity::running) catch_up();
}

QHBoxLayout& Panel::add_row() {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 2, 4, 2);
    row->setSpacing(4);
    row->addStrut(fontMetrics().height() + 8);
    column_->addLayout(row);
    return *row;
}

void Panel::showEvent(QShowEvent* /*event*/) { catch_up(); }

}  // namespace studio
