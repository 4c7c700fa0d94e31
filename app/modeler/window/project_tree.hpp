#pragma once

#include <QTreeWidget>
#include <map>
#include <optional>

#include "app/modeler/document/change.hpp"

namespace studio {

class Document;

// The project's classes, types and experiments, and those of its imports.
class ProjectTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit ProjectTree(Document& document, QWidget* parent = nullptr);

    void select(const Owner& owner);
    void set_diagnostics(const Diagnostics& diagnostics);

signals:
    void chosen(const studio::Owner& owner);
    // The + of a section's heading was clicked.
    void new_requested(studio::Section section, const QPoint& global);

protected:
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void mousePressEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void rebuild();
    QTreeWidgetItem* add_heading(const QString& text);
    void add_owner(QTreeWidgetItem* parent, const Owner& owner);
    std::optional<Owner> owner_at(const QTreeWidgetItem* item) const;
    void mark();

    Document& document_;
    std::map<const QTreeWidgetItem*, Owner> owners_;
    std::map<const QTreeWidgetItem*, Section> headings_;
    std::set<Owner> faulty_;
    std::optional<Owner> selected_;
};

}  // namespace studio
