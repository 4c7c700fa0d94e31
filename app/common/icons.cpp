#include "app/common/icons.hpp"

#include <QDir>
#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace studio {
namespace {

QString icon_path(const QString& name) { return ":/icons/" + name + ".svg"; }

class TintedIcon : public QIconEngine {
public:
    explicit TintedIcon(QString path) : path_(std::move(path)) {}

    QIconEngine* clone() const override { return new TintedIcon(path_); }
    bool isNull() override { return !QFile::exists(path_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const auto role = mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText;
        const QString colour = QGuiApplication::palette().color(QPalette::Active, role).name();
        const int side = std::min(size.width(), size.height());
        const QString key = QStringLiteral("%1 %2 %3 %4").arg(path_, colour).arg(side).arg(mode);
        QPixmap pixmap;
        QFile file(path_);
        if (side <= 0 || QPixmapCache::find(key, &pixmap) || !file.open(QIODevice::ReadOnly)) return pixmap;

        pixmap = QPixmap(side, side);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setOpacity(mode == QIcon::Disabled ? 0.3 : 1.0);
        QSvgRenderer(file.readAll().replace("currentColor", colour.toLatin1())).render(&painter);
        painter.end();
        QPixmapCache::insert(key, pixmap);
        return pixmap;
    }

private:
    QString path_;
};

}  // namespace

QIcon icon(const QString& name) { return QIcon(new TintedIcon(icon_path(name))); }

void draw_icon(QPainter& painter, const QString& name, const QRectF& area, const QColor& color) {
    thread_local std::map<std::pair<QString, QRgb>, QSvgRenderer> renderers;
    const auto [entry, is_new] = renderers.try_emplace({name, color.rgb()});
    if (QFile file(icon_path(name)); is_new && file.open(QIODevice::ReadOnly))
        entry->second.load(file.readAll().replace("currentColor", color.name().toLatin1()));
    entry->second.render(&painter, area);
}

QString block_icon(const std::string& wish) {
    static const QStringList known = QDir(":/icons/blocks").entryList();
    const QString name = QString::fromStdString(wish);
    return !wish.empty() && known.contains(name + ".svg") ? "blocks/" + name : QString();
}

}  // namespace studio
