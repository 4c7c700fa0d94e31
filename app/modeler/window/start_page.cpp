#include "app/modeler/window/start_page.hpp"

#include <QAbstractButton>
#include <QDir>
#include <QGridLayout>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QShowEvent>

#include "app/common/icons.hpp"
#include "app/common/text.hpp"
#include "app/common/theme.hpp"
#include "app/common/widgets.hpp"
#include "app/modeler/session/catalog.hpp"
#include "app/modeler/window/file_commands.hpp"

namespace studio {
namespace {

// A file to open: its name above a line or two about it.
class FileCard : public QAbstractButton {
public:
    FileCard(const QString& icon_name, const QString& name, QString about, int about_lines)
        : about_(std::move(about)), about_lines_(about_lines) {
        setText(plain_label(name));
        setIcon(studio::icon(icon_name));
        setToolTip(plain_tooltip(about_));
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        setFixedHeight((1 + about_lines) * fontMetrics().height() + 22);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setBrush(palette().base());
        painter.setPen(underMouse() || hasFocus() ? accent_color() : QColor(128, 128, 128, 70));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        icon().paint(&painter, {12, height() / 2 - 12, 24, 24});

        const int line = fontMetrics().height();
        const QRect below(48, 12 + line, width() - 58, about_lines_ * line);
        painter.setPen(muted_color());
        const int room = about_lines_ == 1 ? below.width() : about_lines_ * (below.width() - 4 * line);
        painter.drawText(below, Qt::TextWordWrap,
                         fontMetrics().elidedText(about_, about_lines_ == 1 ? Qt::ElideMiddle : Qt::ElideRight, room));
        QFont bold = font();
        bold.setBold(true);
        painter.setFont(bold);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(QRect(48, 9, below.width(), line), Qt::TextShowMnemonic,
                         painter.fontMetrics().elidedText(text(), Qt::ElideRight, below.width(), Qt::TextShowMnemonic));
    }

private:
    QString about_;
    int about_lines_;
};

QVBoxLayout* tight_column(QWidget* parent = nullptr) {
    auto* column = new QVBoxLayout(parent);
    column->setContentsMargins({});
    column->setSpacing(8);
    return column;
}

}  // namespace

StartPage::StartPage(FileCommands& files, QWidget* parent) : QWidget(parent), files_(files), recent_(new QWidget) {
    auto* title = new TextLabel(TextLabel::Look::title, tr("DEVS Studio"));
    QFont large = title->font();
    large.setPointSizeF(large.pointSizeF() * 1.8);
    title->setFont(large);

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    for (QAction* action : {files.actions().new_project, files.actions().open}) {
        auto* button = new QPushButton(action->icon(), action->text().remove('&'));
        button->setMinimumHeight(2 * fontMetrics().height() + 6);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        buttons->addWidget(button);
    }
    tight_column(recent_);
    QVBoxLayout* left = tight_column();
    left->addWidget(new TextLabel(TextLabel::Look::title, tr("Start")));
    left->addLayout(buttons);
    left->addSpacing(16);
    left->addWidget(new TextLabel(TextLabel::Look::title, tr("Recent files")));
    left->addWidget(recent_);
    left->addStretch();

    QVBoxLayout* right = tight_column();
    right->addWidget(new TextLabel(TextLabel::Look::title, tr("Examples")));
    for (const Example& example : examples()) {
        auto* card = new FileCard("coupled", example.title, example.about, 2);
        connect(card, &QAbstractButton::clicked, this, [this, example] { files_.open_example(example.path); });
        right->addWidget(card);
    }

    right->addStretch();

    auto* content = new QWidget;
    content->setMaximumWidth(fontMetrics().height() * 70);
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(32, 36, 32, 24);
    grid->setHorizontalSpacing(40);
    grid->addWidget(title, 0, 0, 1, 2);
    grid->addWidget(new TextLabel(TextLabel::Look::muted,
                                  tr("Draw a discrete-event model, write its functions, and watch it run.")),
                    1, 0, 1, 2);
    grid->setRowMinimumHeight(2, 20);
    grid->addLayout(left, 3, 0);
    grid->addLayout(right, 3, 1);
    grid->setRowStretch(3, 1);
    grid->setColumnStretch(0, 4);
    grid->setColumnStretch(1, 5);
    QScrollArea* area = scroll_area(content);
    area->setAlignment(Qt::AlignHCenter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(area);
}

void StartPage::showEvent(QShowEvent* event) {
    if (event->spontaneous()) return;
    qDeleteAll(recent_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    const QStringList paths = recent_files();
    if (paths.isEmpty())
        recent_->layout()->addWidget(
            new TextLabel(TextLabel::Look::muted, tr("Files that you open or save are listed here.")));
    for (const QString& path : paths) {
        auto* card = new FileCard("file", QFileInfo(path).fileName(), QFileInfo(path).path(), 1);
        connect(
            card, &QAbstractButton::clicked, this, [this, path] { files_.open(path); }, Qt::QueuedConnection);
        recent_->layout()->addWidget(card);
    }
}

}  // namespace studio
