#pragma once

#include <QTreeWidget>

#include "app/simulator/session/workbench.hpp"

namespace studio {

// The composition tree. It asks for a branch when that is opened, and folds long arrays into ranges.
class ComponentTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit ComponentTree(Workbench& bench);

signals:
    // The path may be that of a whole array.
    void menu_requested(const std::string& path, const QPoint& global);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Item;

    void start();
    void open(Item& item);
    void fill(Item& item, const std::vector<devs::TreeEntry>& entries);
    // Opens one more branch on the way to the selected component, or marks it.
    void reveal_selected();
    void show_level(Item& item) const;

    Workbench& bench_;
    int model_ = 0;
    bool is_revealing_ = false;
};

}  // namespace studio
