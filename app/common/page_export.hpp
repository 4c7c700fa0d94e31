#pragma once

#include <QSize>
#include <QString>
#include <functional>
#include <optional>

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

}  // namespace studio
