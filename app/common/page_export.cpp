#include "app/common/page_export.hpp"

#include <QBuffer>
#include <QFileInfo>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>
#include <cmath>
#include <future>

#include "codegen/file/whole_file.hpp"

namespace studio {
namespace {

constexpr int screen_dpi = 96;
constexpr double longest_pdf_side = 14'400;  // points; readers refuse larger pages
constexpr double longest_png_side = 30'000;
constexpr double most_png_pixels = 32e6;

void paint_page(QPaintDevice& device, const Page& page, double scale) {
    QPainter painter(&device);
    painter.scale(scale, scale);
    painter.fillRect(QRect({}, page.size), Qt::white);
    page.paint(painter);
}

void encode_aside(const Page& page, const std::function<void()>& encode) {
    std::future<void> done = std::async(std::launch::async, encode);
    while (done.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) page.meanwhile();
    done.get();
}

void write_svg(QIODevice& out, const Page& page) {
    QBuffer raw;
    QSvgGenerator svg;
    svg.setOutputDevice(&raw);
    svg.setTitle(page.title.toHtmlEscaped());  // the generator writes it as it is
    svg.setDescription("Made with DEVS Studio");
    svg.setResolution(screen_dpi);
    svg.setSize(page.size);
    svg.setViewBox(QRect({}, page.size));
    paint_page(svg, page, 1);
    // The generator opens a group at each change of the painter, and most stay empty.
    static const QRegularExpression empty_group(R"(<g [^>]*>\s*</g>\s*)");
    static const QRegularExpression not_xml(R"([\x00-\x08\x0B\x0C\x0E-\x1F])");
    QByteArray text;
    encode_aside(page, [&] { text = QString::fromUtf8(raw.data()).remove(empty_group).remove(not_xml).toUtf8(); });
    out.write(text);
}

void write_pdf(QIODevice& out, const Page& page) {
    constexpr double points_per_pixel = 72.0 / screen_dpi;
    const double scale =
        std::min(1.0, longest_pdf_side / points_per_pixel / std::max(page.size.width(), page.size.height()));
    QPdfWriter pdf(&out);
    pdf.setTitle(page.title);
    pdf.setCreator("DEVS Studio");
    pdf.setResolution(screen_dpi);
    pdf.setPageSize(
        QPageSize(QSizeF(page.size) * scale * points_per_pixel, QPageSize::Point, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    paint_page(pdf, page, scale);
}

void write_png(QIODevice& out, const Page& page) {
    const double scale = std::min({2.0, longest_png_side / std::max(page.size.width(), page.size.height()),
                                   std::sqrt(most_png_pixels / page.size.width() / page.size.height())});
    QImage image((QSizeF(page.size) * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    encode_aside(page, [&] { image.fill(Qt::white); });
    paint_page(image, page, scale);
    QByteArray bytes;
    encode_aside(page, [&] {
        QBuffer buffer(&bytes);
        image.save(&buffer, "PNG");
    });
    out.write(bytes);
}

}  // namespace

std::optional<QString> export_page(const Page& page, const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    const auto write = suffix == "svg"   ? write_svg
                       : suffix == "pdf" ? write_pdf
                       : suffix == "png" ? write_png
                                         : nullptr;
    if (!write) return QStringLiteral("Cannot export %1: the name must end in .svg, .pdf or .png.").arg(path);
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    write(bytes, page);

    try {
        write_whole_file(path, [&](QIODevice& file) { file.write(bytes.data()); });
        return std::nullopt;
    } catch (const WriteError& error) {
        return QStringLiteral("Cannot export %1: %2.").arg(path, error.cause);
    }
}

}  // namespace studio
