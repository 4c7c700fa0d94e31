#include <QPainter>

#include "app/common/theme.hpp"
#include "app/modeler/canvas/canvas.hpp"
#include "app/modeler/canvas/gestures/gesture.hpp"

namespace studio {
namespace {

// Adds what a rubber band covers to the selection.
class BandGesture : public Gesture {
public:
    BandGesture(Canvas& canvas, QPointF start) : canvas_(canvas), start_(start), before_(canvas.selection()) {}

    void move(QPointF point) override {
        band_ = QRectF(start_, point).normalized();
        Selection selection = items_in(canvas_.diagram(), band_);
        selection.add(before_);
        canvas_.set_selection(std::move(selection));
    }

    void finish() override { canvas_.select(canvas_.selection()); }

    void paint(QPainter& painter) override {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(QPen(canvas_.colors().selection, 0));
        painter.setBrush(with_alpha(canvas_.colors().selection, 28));
        painter.drawRect(band_);
    }

private:
    Canvas& canvas_;
    QPointF start_;
    Selection before_;
    QRectF band_;
};

}  // namespace

std::unique_ptr<Gesture> band_gesture(Canvas& canvas, QPointF start) {
    return std::make_unique<BandGesture>(canvas, start);
}

}  // namespace studio
