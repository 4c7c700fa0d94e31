#pragma once

#include <QString>
#include <functional>
#include <optional>

#include "app/diagram/diagram.hpp"

class QPainter;

namespace studio {

// A picture on white, painted in pixels from the origin.
struct Page {
    QString title;
    QSize size;
    std::function<void(QPainter&)> paint;
    // Called often while the painted page is encoded, which may take a second.
    std::function<void()> meanwhile = [] {};
};

// Writes SVG, PDF or PNG according to the file's suffix. Returns why it could not; a file that was there is then left
// whole.
std::optional<QString> export_page(const Page& page, const QString& path);

// The same for a routed diagram, in the light colours. It may run in any thread.
std::optional<QString> export_diagram(const Diagram& diagram, const QString& path);

}  // namespace studio
