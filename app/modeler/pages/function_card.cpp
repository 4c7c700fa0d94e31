#include "app/modeler/pages/function_card.hpp"

#include <QHBoxLayout>
#include <QPainter>

#include "app/common/text.hpp"
#include "app/common/theme.hpp"
#include "app/common/widgets.hpp"
#include "app/modeler/code/code_field.hpp"

namespace studio {

FunctionCard::FunctionCard(Document& document, const std::string& key, const QString& signature, const QString& usage)
    : field_(new CodeField(document, key)), heading_(new QHBoxLayout) {
    auto* name = new TextLabel(TextLabel::Look::heading, qstr(key));
    auto* explanation = new TextLabel(TextLabel::Look::muted, usage);
    explanation->setWordWrap(true);
    heading_->setSpacing(14);
    heading_->addWidget(name);
    heading_->addWidget(new TextLabel(TextLabel::Look::plain, signature), 1);
    auto* top = new QVBoxLayout;
    top->setContentsMargins(8, 3, 6, 3);
    top->setSpacing(0);
    top->addLayout(heading_);
    top->addWidget(explanation);

    field_->fit_height_to_text();
    field_->setAccessibleName(qstr(key));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(1, 1, 1, 1);
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(field_);
}

void FunctionCard::add_to_heading(QWidget* widget) { heading_->addWidget(widget); }

void FunctionCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QColor tint = accent_color();
    tint.setAlpha(22);
    painter.fillRect(rect(), tint);
    tint.setAlpha(70);
    painter.setPen(tint);
    painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
}

void FunctionCard::mousePressEvent(QMouseEvent* /*event*/) { field_->setFocus(); }

}  // namespace studio
