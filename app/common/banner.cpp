#include "app/common/banner.hpp"

#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

#include "app/common/theme.hpp"
#include "app/common/widgets.hpp"

namespace studio {

Banner::Banner(QWidget* parent)
    : QWidget(parent), text_(new TextLabel(TextLabel::Look::plain)), answers_(new QHBoxLayout) {
    text_->setWordWrap(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 6, 6, 6);
    row->addWidget(text_, 1);
    row->addLayout(answers_);
    row->addWidget(tool_button("close", tr("Close"), this, [this] { hide(); }));
    hide();
}

void Banner::tell(const QString& text, const std::vector<Answer>& answers, Tone tone) {
    tone_ = tone;
    text_->setText(text);
    for (QPushButton* old : findChildren<QPushButton*>()) {
        old->hide();
        old->deleteLater();
    }
    for (const Answer& answer : answers) {
        auto* button = new QPushButton(answer.text);
        answers_->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, act = answer.act] {
            hide();
            act();
        });
    }
    show();
    update();
}

QString Banner::text() const { return isVisible() ? text_->text() : QString(); }

void Banner::paintEvent(QPaintEvent* /*event*/) {
    const QColor notice(is_dark() ? 0x54461c : 0xfff1c2);
    const QColor error(is_dark() ? 0x5c2a2a : 0xffdcd9);
    QPainter(this).fillRect(rect(), tone_ == Tone::error ? error : notice);
}

}  // namespace studio
