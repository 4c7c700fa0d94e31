#include "app/modeler/canvas/panels/library_panel.hpp"

#include <QApplication>
#include <QKeyEvent>
#include <QListWidget>
#include <QVBoxLayout>

#include "app/common/form_field.hpp"
#include "app/common/icons.hpp"
#include "app/common/text.hpp"
#include "app/modeler/document/document.hpp"

namespace studio {

LibraryPanel::LibraryPanel(Document& document, Use use, QWidget* parent)
    : QFrame(parent), document_(document), use_(use), search_(new FormField), list_(new QListWidget) {
    setObjectName(use == Use::palette ? "library" : "quick_add");
    search_->setPlaceholderText(tr("Search, or name a new class"));
    search_->addAction(icon("find"), QLineEdit::LeadingPosition);
    search_->setClearButtonEnabled(true);
    search_->installEventFilter(this);
    setFocusProxy(search_);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setIconSize({16, 16});
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setFocusProxy(search_);
    list_->viewport()->installEventFilter(this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(4);
    layout->addWidget(search_);
    layout->addWidget(list_);
    if (use == Use::popup) {
        setWindowFlags(Qt::Popup);
        setAttribute(Qt::WA_DeleteOnClose);
        setFrameShape(QFrame::StyledPanel);
        resize(290, 300);
    }
    connect(list_, use == Use::popup ? &QListWidget::clicked : &QListWidget::doubleClicked, this,
            [this](const QModelIndex& index) { choose(index.row()); });
    connect(search_, &QLineEdit::textChanged, this, &LibraryPanel::fill);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.outline || (change.behaviour && isVisible())) catch_up();
    });
    fill();
}

void LibraryPanel::search(const QString& text) { search_->setText(text); }

void LibraryPanel::showEvent(QShowEvent* /*event*/) { catch_up(); }

// Filling the list loses the place in it.
void LibraryPanel::catch_up() {
    if (search_library(document_.workspace(), search_->text()) != entries_) fill();
}

void LibraryPanel::fill() {
    entries_ = search_library(document_.workspace(), search_->text());
    list_->clear();
    const QSize row(0, fontMetrics().height() + 6);
    QString group;
    for (int index = 0; index < std::ssize(entries_); ++index) {
        const LibraryEntry& entry = entries_[index];
        if (std::exchange(group, entry.group) != entry.group) {
            auto* heading = new QListWidgetItem(entry.group, list_);
            QFont bold = font();
            bold.setBold(true);
            heading->setFont(bold);
            heading->setFlags(Qt::NoItemFlags);
            heading->setSizeHint(row);
        }
        auto* item = new QListWidgetItem(icon(entry.icon), entry.label, list_);
        item->setToolTip(plain_tooltip(entry.doc));
        item->setData(Qt::UserRole, index);
        item->setSizeHint(row);
        if (index == 0 && !search_->text().isEmpty()) list_->setCurrentItem(item);
    }
}

const LibraryEntry* LibraryPanel::entry_at(int row) const {
    const QVariant index = row < 0 ? QVariant() : list_->item(row)->data(Qt::UserRole);
    return index.isValid() ? &entries_[index.toInt()] : nullptr;
}

void LibraryPanel::choose(int row) {
    if (!entry_at(row)) return;
    const LibraryEntry entry = *entry_at(row);  // the list changes when a class is added
    if (use_ == Use::popup) close();
    emit chosen(entry);
}

bool LibraryPanel::handle_key(QKeyEvent& event) {
    switch (event.key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown: QApplication::sendEvent(list_, &event); return true;
    case Qt::Key_Return:
    case Qt::Key_Enter: choose(list_->currentRow()); return true;
    case Qt::Key_Escape:
        if (use_ == Use::popup) return close();
        if (!dragging_) search_->clear();
        held_.reset();
        dragging_ = false;
        list_->viewport()->unsetCursor();
        emit drag_cancelled();
        return true;
    default: return false;
    }
}

// The drag never leaves the window, so following the mouse is enough, and the canvas can show the very block.
bool LibraryPanel::handle_mouse(const QMouseEvent& event) {
    const QPoint position = event.position().toPoint();
    if (event.type() == QEvent::MouseButtonPress && event.button() == Qt::LeftButton) {
        const LibraryEntry* entry = entry_at(list_->indexAt(position).row());
        held_ = entry ? std::optional(*entry) : std::nullopt;
        press_ = position;
    } else if (event.type() == QEvent::MouseMove && held_) {
        dragging_ = dragging_ || (position - press_).manhattanLength() >= QApplication::startDragDistance();
        if (!dragging_) return true;
        list_->viewport()->setCursor(Qt::ClosedHandCursor);
        emit dragged(*held_, event.globalPosition().toPoint());
        return true;
    } else if (event.type() == QEvent::MouseButtonRelease && event.button() == Qt::LeftButton) {
        list_->viewport()->unsetCursor();
        const std::optional<LibraryEntry> entry = std::exchange(held_, std::nullopt);
        if (std::exchange(dragging_, false) && entry) emit dropped(*entry, event.globalPosition().toPoint());
    }
    return false;
}

bool LibraryPanel::eventFilter(QObject* watched, QEvent* event) {
    if (watched == search_) return event->type() == QEvent::KeyPress && handle_key(*static_cast<QKeyEvent*>(event));
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    return mouse && use_ == Use::palette && handle_mouse(*mouse);
}

}  // namespace studio
