#include "app/modeler/canvas/panels/breadcrumb.hpp"

#include <QHBoxLayout>
#include <QToolButton>

#include "app/common/text.hpp"
#include "app/common/widgets.hpp"

namespace studio {

Breadcrumb::Breadcrumb(QWidget* parent) : QWidget(parent) {
    setObjectName("breadcrumb");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
}

void Breadcrumb::show_trail(const Trail& trail, const QString& remark) {
    if (trail == trail_ && remark == remark_) return;
    trail_ = trail;
    remark_ = remark;
    while (const std::unique_ptr<QLayoutItem> item{layout()->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();  // one of the buttons may be handling its click
    }
    // A long trail keeps its root and its end.
    constexpr int most_levels = 4;
    const int levels = static_cast<int>(trail.size());
    for (int level = 0; level < levels; ++level) {
        const bool skips = level == 1 && levels > most_levels;
        if (skips) level = levels - most_levels + 1;
        if (level > 0) layout()->addWidget(new TextLabel(TextLabel::Look::muted, skips ? "› … ›" : "›"));
        const QString name = qstr(level == 0 ? trail[level].class_name : trail[level].component);
        QToolButton* button = tool_button({}, plain_label(name), this, [this, level] { emit level_chosen(level); });
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::TabFocus);
        button->setToolTip(plain_tooltip(tr("Class %1").arg(qstr(trail[level].class_name))));
        QFont face = font();
        face.setBold(level + 1 == levels);
        button->setFont(face);
        layout()->addWidget(button);
    }
    auto* label = new TextLabel(TextLabel::Look::muted, remark);
    label->elide();
    static_cast<QHBoxLayout*>(layout())->addWidget(label, 1);
}

}  // namespace studio
