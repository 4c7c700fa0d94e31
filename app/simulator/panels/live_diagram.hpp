#pragma once

#include <QVariantAnimation>

#include "app/diagram/annotations.hpp"
#include "app/simulator/panels/panel.hpp"

class QToolButton;

namespace studio {

class DiagramView;
class TextLabel;

// The Modeler's diagram of one coupled model, with what its components are doing.
class LiveDiagram : public Panel {
    Q_OBJECT

public:
    explicit LiveDiagram(Workbench& bench);

    const std::string& scope() const { return scope_; }

signals:
    // The path may be that of a whole array.
    void menu_requested(const std::string& path, const QPoint& global);

private:
    void refresh() override;
    void show_state(const devs::DiagramState& state);
    void show_messages(const CoupledClass& coupled, const std::vector<devs::HopView>& hops);
    void move_markers(double progress);
    void set_scope(const std::string& path);
    void mark_selected();
    // Of an array, the selected element or else the first.
    std::string path_of(const QString& block) const;

    DiagramView* view_;
    QToolButton* up_;
    TextLabel* title_;
    std::string scope_;
    std::string drawn_class_;
    std::uint64_t markers_step_ = 0;
    std::vector<Marker> markers_;
    QVariantAnimation travel_;
};

}  // namespace studio
