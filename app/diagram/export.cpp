#include "app/diagram/export.hpp"

#include <QPainter>

#include "app/common/page_export.hpp"
#include "app/diagram/diagram_painter.hpp"

namespace studio {
namespace {

constexpr int page_margin = 24;

}  // namespace

std::optional<QString> export_diagram(const Diagram& diagram, const QString& path) {
    const Box area = diagram.bounds().grown(page_margin);
    const auto paint = [&](QPainter& painter) {
        DiagramColors colors = DiagramColors::light();
        colors.paper = Qt::white;
        painter.translate(-area.corner());
        // The generic family is one that every viewer of an SVG knows.
        DiagramPainter(painter, colors, QFont("sans-serif")).draw(diagram, {}, area);
    };
    return export_page({diagram.title, {area.width(), area.height()}, paint}, path);
}

}  // namespace studio
