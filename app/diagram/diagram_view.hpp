#pragma once

#include <QTimer>
#include <QWidget>
#include <memory>

#include "app/diagram/annotations.hpp"
#include "app/diagram/colors.hpp"
#include "app/diagram/hit_test.hpp"

class QScrollBar;

namespace studio {

class Router;
struct Workspace;

// Shows a coupled class, with zoom and pan. It changes nothing and keeps no reference to the model.
class DiagramView : public QWidget {
    Q_OBJECT

public:
    // A diagram's point p is drawn at p * zoom + offset.
    struct Camera {
        double zoom = 1;
        QPointF offset;
        bool fitted = false;  // goes on fitting the diagram as the widget is resized
    };

    explicit DiagramView(QWidget* parent = nullptr);
    ~DiagramView() override;

    // Shows the class whole, without annotations.
    void show_class(const Workspace& workspace, const CoupledClass& coupled);
    // Replaces the diagram and keeps the camera. Wires that are not routed get their paths, in a large diagram over
    // the next moments. The selection and problems are cleared.
    void set_diagram(Diagram diagram);
    // Lets `change` move things in the diagram, without adding or removing any, then routes the wires it sketched.
    void rearrange(const std::function<void(Diagram&)>& change);
    const Diagram& diagram() const { return diagram_; }
    bool is_routing() const { return routing_timer_.isActive(); }

    void set_decorations(Decorations decorations);
    void set_markers(std::vector<Marker> markers);
    void set_problems(Problems problems);
    void set_selection(Selection selection);
    const Annotations& annotations() const { return annotations_; }

    const Camera& camera() const { return camera_; }
    void set_camera(const Camera& camera);
    void fit();
    void zoom_by(double factor) { zoom_at(QRectF(rect()).center(), factor); }
    void zoom_at(QPointF position, double factor);
    void pan_by(QPointF pixels);
    void ensure_visible(const Box& box);
    QPointF to_diagram(QPointF position) const { return (position - camera_.offset) / camera_.zoom; }
    QPointF to_widget(QPointF point) const { return point * camera_.zoom + camera_.offset; }
    Box visible_box() const;
    Hit hit_at(QPointF position) const;
    const DiagramColors& colors() const { return DiagramColors::of(palette()); }

    QSize sizeHint() const override { return {640, 400}; }

signals:
    void block_clicked(const QString& component);
    void block_double_clicked(const QString& component);
    void zoom_changed(double zoom);

protected:
    // Drawn last, in diagram coordinates.
    virtual void paint_overlay(QPainter& /*painter*/) {}
    void set_grid_visible(bool visible) { grid_visible_ = visible; }
    void start_panning(QPointF position);
    bool is_panning() const { return pan_.has_value(); }
    // Repaints as one frame of a movement: a crowded picture is a draft until it comes to rest.
    void update_moving();

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    struct Pan {
        QPointF start;
        QPointF last;
    };

    void start_routing();
    void route_slice();
    double fitting_zoom() const;
    void update_scroll_bars();
    void paint_grid(QPainter& painter, const QColor& color) const;

    Diagram diagram_;
    Box bounds_;
    Annotations annotations_;
    Camera camera_{.fitted = true};
    std::unique_ptr<Router> router_;
    QTimer routing_timer_;
    QTimer rest_timer_;
    std::optional<Pan> pan_;
    QScrollBar* across_;
    QScrollBar* down_;
    bool grid_visible_ = false;
};

}  // namespace studio
