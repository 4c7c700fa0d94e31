#pragma once

#include <QTreeWidget>

#include "app/modeler/canvas/edits/trail.hpp"

namespace studio {

class Document;

// The components below a root class. Levels are filled as they are unfolded, since a class may contain itself.
class CompositionTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit CompositionTree(Document& document, QWidget* parent = nullptr);

    void show_trail(const Trail& trail);

signals:
    // The trail ends at the component's class, which may be atomic.
    void chosen(const studio::Trail& trail);
    void opened(const QString& class_name);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void rebuild();
    void mark_trail();
    void fill(QTreeWidgetItem& item);
    QTreeWidgetItem* make_item(const std::string& component, const std::string& class_name,
                               const std::string& count) const;

    Document& document_;
    Trail trail_;
    bool stale_ = true;
    bool marking_ = false;
};

}  // namespace studio
