#include "app/simulator/panels/output_panel.hpp"

#include <QScrollBar>

#include "app/common/theme.hpp"
#include "app/simulator/session/workbench.hpp"

namespace studio {
namespace {

constexpr int most_lines_printed = 10'000;
constexpr int most_bytes_at_once = 32'768;
constexpr int longest_printed_line = 4096;
constexpr int flush_milliseconds = 100;

}  // namespace

OutputPanel::OutputPanel(Workbench& bench) {
    setObjectName("output");
    setReadOnly(true);
    setFont(code_font());
    setLineWrapMode(NoWrap);
    setMaximumBlockCount(most_lines_printed);
    setPlaceholderText(tr("What the model prints appears here."));
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &OutputPanel::flush);
    connect(&bench.session(), &DebugSession::printed, this, [this](const QByteArray& text) {
        pending_ += text;
        has_skipped_ |= pending_.size() > most_bytes_at_once;
        pending_ = pending_.right(most_bytes_at_once);
        if (!timer_.isActive()) timer_.start(flush_milliseconds);
    });
    connect(&bench, &Workbench::run_restarted, this, [this] {
        pending_.clear();
        clear();
    });
}

void OutputPanel::flush() {
    const bool follows = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    QTextCursor end(document());
    end.movePosition(QTextCursor::End);
    if (std::exchange(has_skipped_, false)) end.insertText(tr("\n[more was printed here than can be shown]\n"));
    if (end.positionInBlock() > longest_printed_line) end.insertBlock();
    end.insertText(decoder_(std::exchange(pending_, {})));
    if (follows) verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

}  // namespace studio
