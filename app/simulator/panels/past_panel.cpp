#include "app/simulator/panels/past_panel.hpp"

#include <QBoxLayout>
#include <QToolButton>

#include "app/common/widgets.hpp"

namespace studio {
namespace {

constexpr std::size_t entries_at_first = 200;
constexpr std::size_t most_entries = 200'000;

}  // namespace

PastPanel::PastPanel(Workbench& bench, const char* name)
    : Panel(bench, name, Updates::when_halted),
      tools_(add_row()),
      summary_(new TextLabel(TextLabel::Look::muted)),
      earlier_(tool_button({}, tr("Show Earlier"), this,
                           [this] {
                               count_ = std::min(most_entries, count_ * 10);
                               clicked_.reset();
                               invalidate();
                           })),
      count_(entries_at_first) {
    summary_->elide();
    earlier_->hide();
    tools_.addWidget(summary_, 1);
    tools_.addWidget(earlier_);
    connect(&bench, &Workbench::model_changed, this, [this] { clicked_.reset(); });
}

void PastPanel::start_over() {
    count_ = entries_at_first;
    clicked_.reset();
    invalidate();
}

void PastPanel::go_to_step(std::uint64_t step) {
    clicked_ = {step};
    bench_.session().go_to({step});
}

void PastPanel::refresh() {
    if (bench_.session().is_moving()) return;
    if (clicked_ == bench_.status().position) {
        for (QWidget* part : findChildren<QWidget*>()) part->update();
        return;
    }
    clicked_.reset();
    ask(count_);
}

}  // namespace studio
