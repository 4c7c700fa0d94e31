#pragma once

#include <QFrame>

#include "app/modeler/canvas/edits/library.hpp"

class QLineEdit;
class QListWidget;

namespace studio {

class Document;

// A search field over a list of what can be put on a canvas.
class LibraryPanel : public QFrame {
    Q_OBJECT

public:
    // A palette's entries are dragged or double-clicked; a popup's are clicked, and it then closes.
    enum class Use { palette, popup };

    LibraryPanel(Document& document, Use use, QWidget* parent = nullptr);

    void search(const QString& text);

signals:
    void chosen(const studio::LibraryEntry& entry);
    // Positions are on the screen. A drag ends with dropped() or drag_cancelled().
    void dragged(const studio::LibraryEntry& entry, QPoint position);
    void dropped(const studio::LibraryEntry& entry, QPoint position);
    void drag_cancelled();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void catch_up();
    void fill();
    const LibraryEntry* entry_at(int row) const;
    void choose(int row);
    bool handle_key(QKeyEvent& event);
    bool handle_mouse(const QMouseEvent& event);

    Document& document_;
    Use use_;
    QLineEdit* search_;
    QListWidget* list_;
    std::vector<LibraryEntry> entries_;
    std::optional<LibraryEntry> held_;
    QPoint press_;
    bool dragging_ = false;
};

}  // namespace studio
