#include "app/common/widgets.hpp"

#include <QPainter>
#include <QScrollArea>
#include <QToolButton>
#include <QWheelEvent>

#include "app/common/actions.hpp"
#include "app/common/icons.hpp"
#include "app/common/text.hpp"
#include "app/common/theme.hpp"

namespace studio {

QToolButton* tool_button(const QString& icon_name, const QString& text, QObject* context,
                         std::function<void()> clicked) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setAutoRaise(!icon_name.isEmpty());
    if (!icon_name.isEmpty()) {
        button->setIcon(icon(icon_name));
        button->setToolTip(text);
    }
    // A click does not take the keyboard from the field that is being typed in.
    QObject::connect(button, &QToolButton::clicked, context, &commit_open_field);
    QObject::connect(button, &QToolButton::clicked, context, std::move(clicked));
    return button;
}

QScrollArea* scroll_area(QWidget* content) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);

    area->setWidget(content);
    return area;
}

ChoiceBox::ChoiceBox(QWidget* parent) : QComboBox(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(AdjustToContents);
}

void ChoiceBox::wheelEvent(QWheelEvent* event) { event->ignore(); }

TextLabel::TextLabel(Look look, const QString& text, QWidget* parent) : QLabel(text, parent), look_(look) {
    setTextFormat(Qt::PlainText);
    QFont face = font();
    face.setBold(look == Look::heading || look == Look::title);
    if (look == Look::title) face.setPointSizeF(face.pointSizeF() * 1.3);
    setFont(face);
}

void TextLabel::elide() {
    elides_ = true;
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void TextLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (look_ == Look::muted) painter.setPen(muted_color());
    if (look_ == Look::error) painter.setPen(error_color());
    const QRect area = contentsRect();
    painter.drawText(area, static_cast<int>(alignment()) | (wordWrap() ? Qt::TextWordWrap : 0),
                     elides_ ? fontMetrics().elidedText(text(), Qt::ElideRight, area.width()) : text());
}

bool TextLabel::event(QEvent* event) {
    if (elides_ && event->type() == QEvent::ToolTip) setToolTip(plain_tooltip(text()));
    return QLabel::event(event);
}

}  // namespace studio
