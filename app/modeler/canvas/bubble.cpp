#include "app/modeler/canvas/bubble.hpp"

#include <QPainter>

#include "app/common/theme.hpp"
#include "app/diagram/colors.hpp"

namespace studio {

Bubble::Bubble(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setContentsMargins(12, 7, 12, 7);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void Bubble::show_text(const QString& text, const QColor& color) {
    color_ = color;
    setText(text);
    const int width = std::min({fontMetrics().size(0, text).width() + 28, 520, parentWidget()->width() - 16});
    resize(width, heightForWidth(width));
    setVisible(!text.isEmpty());
    update();
}

void Bubble::paintEvent(QPaintEvent* event) {
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(color_, 1.2));
        for (const QColor& fill : {DiagramColors::of(palette()).body, with_alpha(color_, 26)}) {
            painter.setBrush(fill);
            painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 6, 6);
        }
    }
    QLabel::paintEvent(event);
}

}  // namespace studio
