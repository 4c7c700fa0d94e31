#pragma once

#include <QTreeWidget>
#include <map>

#include "app/simulator/session/workbench.hpp"

namespace studio {

// The x, y, s and sysparams of one component. Rows are reused, so that what is open stays open from step to step.
class VariableTree : public QTreeWidget {
    Q_OBJECT

public:
    struct Row : QTreeWidgetItem {
        enum class Role { group, state, port, other, more };
        Role role = Role::group;
        devs::VariableView view;  // without its children
    };

    explicit VariableTree(Workbench& bench);

    void show_component(const devs::ComponentView& component);
    // Puts a longer list of elements in the place of a short one.
    void show_unfolded(const devs::VariableView& variable);
    // How many elements the user wants to see of which containers.
    const std::map<std::string, std::size_t>& unfolded() const { return unfolded_; }
    const Row* current_row() const { return static_cast<const Row*>(currentItem()); }

signals:
    void more_wanted();

protected:
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QList<QTreeWidgetItem*>& items) const override;

private:
    void show_children(QTreeWidgetItem& parent, const std::vector<devs::VariableView>& views, std::size_t total,
                       Row::Role role);
    void show_variable(Row& row, const devs::VariableView& view, Row::Role role);
    void show_tick(Row& row);
    void show_ticks();
    void unfold(const Row& row);

    Workbench& bench_;
    std::string path_;
    std::map<std::string, std::size_t> unfolded_;
    bool is_filling_ = false;
};

}  // namespace studio
