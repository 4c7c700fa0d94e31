#include "app/simulator/export/plot_export.hpp"

#include <QPainter>

#include "app/common/page_export.hpp"

namespace studio {
namespace {

constexpr int page_width = 720;  // 19 cm, the width of a page's text
constexpr int frame_height = 135;
constexpr int axis_height = 90;
constexpr int print_detail = 3;
constexpr std::size_t most_frames = 100;

}  // namespace

std::optional<QString> export_plots(const FigureContent& content, const QString& title, const QString& path,
                                    const std::function<void()>& meanwhile) {
    if (content.frames.empty()) return QStringLiteral("There is no plot to export, since nothing is observed.");
    if (content.frames.size() > most_frames)
        return QStringLiteral("%1 plots do not fit a page. Observe fewer variables.").arg(content.frames.size());
    int height = axis_height;
    for (const PlotFrame& frame : content.frames) height += frame_height * (frame.kind == PlotKind::time ? 1 : 2);
    Figure figure(meanwhile);
    figure.arrange(content, QSizeF(page_width, height), PlotStyle::for_print(), print_detail);
    return export_page({title,
                        {page_width, height},
                        [&](QPainter& painter) {
                            figure.paint_frames(painter);
                            figure.paint_legends(painter, std::nullopt);
                        },
                        meanwhile},
                       path);
}

}  // namespace studio
