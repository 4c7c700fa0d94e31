#include <QPainter>

#include "app/common/text.hpp"
#include "app/common/theme.hpp"
#include "app/diagram/diagram_painter.hpp"
#include "app/diagram/paths.hpp"
#include "app/modeler/canvas/canvas.hpp"
#include "app/modeler/canvas/edits/wiring.hpp"
#include "app/modeler/canvas/gestures/gesture.hpp"
#include "codegen/check/couplings.hpp"

namespace studio {
namespace {

constexpr double least_zoom_for_lights = 0.3;
constexpr int border_reach = 15;

CoupledClass without_wire(CoupledClass coupled, const Diagram& diagram, std::optional<int> wire) {
    if (wire) coupled.couplings.erase(coupled.couplings.begin() + diagram.wires[*wire].coupling);
    return coupled;
}

// Draws a wire from a pin: to another pin, to a block (its nearest pin that fits), or to the frame (a new port).
class WireGesture : public Gesture {
public:
    WireGesture(Canvas& canvas, PinRef pin, std::optional<int> replaced)
        : canvas_(canvas),
          diagram_(canvas.diagram()),
          pin_(pin),
          replaced_(replaced),
          others_(without_wire(*canvas.coupled(), diagram_, replaced)),
          rules_(canvas.workspace(), others_) {}

    void move(QPointF point) override {
        point_ = point;
        target_ = find_target();
        const QString refusal = target_ ? problem(*target_) : QString();
        const QString offer = diagram_.pin(pin_).source ? "New output port" : "New input port";
        canvas_.show_hint(on_border() ? offer : refusal,
                          refusal.isEmpty() ? Canvas::Tone::notice : Canvas::Tone::refusal);
    }

    void finish() override {
        if (on_border()) {
            canvas_.edit_class("Add port", [&](CoupledClass& coupled) {
                expose_pin(canvas_.workspace(), coupled, diagram_, pin_, snap(point_.y()));
            });
        }
        if (!target_ || is_old_end(*target_)) return;
        if (const QString refusal = problem(*target_); !refusal.isEmpty())
            return canvas_.say(refusal, Canvas::Tone::refusal);
        canvas_.edit_class(replaced_ ? "Reconnect wire" : "Add wire", [&](CoupledClass& coupled) {
            const Coupling proposed = propose_coupling(canvas_.workspace(), coupled, diagram_, pin_, *target_);
            replaced_
                ? rewire(coupled.couplings[diagram_.wires[*replaced_].coupling], proposed, diagram_.pin(pin_).source)
                : coupled.couplings.push_back(proposed);
        });
    }

    void paint(QPainter& painter) override {
        const DiagramColors& colors = canvas_.colors();
        DiagramPainter pen(painter, colors, canvas_.font());
        if (may_expose()) {
            painter.setPen(QPen(with_alpha(colors.fitting, on_border() ? 255 : 110), 2, Qt::DashLine));
            painter.drawLine(border(), diagram_.frame.top, border(), diagram_.frame.bottom);
        }
        if (canvas_.camera().zoom >= least_zoom_for_lights) light_fitting_pins(painter);

        Terminal from = terminal(diagram_, pin_);
        Terminal to = target_ ? terminal(diagram_, *target_) : Terminal{snap(point_), -from.facing};
        if (on_border()) to.at.setX(border());
        if (!diagram_.pin(pin_).source) std::swap(from, to);
        const QColor color = on_border()                   ? colors.fitting
                             : !target_                    ? colors.selection
                             : problem(*target_).isEmpty() ? colors.fitting
                                                           : colors.error;
        pen.draw_wire(direct_path(from, to), color, 2);
    }

private:
    bool is_old_end(PinRef pin) const {
        return replaced_ && (diagram_.wires[*replaced_].from == pin || diagram_.wires[*replaced_].to == pin);
    }

    const QString& problem(PinRef pin) {
        const auto [known, added] = problems_.try_emplace(pin);
        if (added && !is_old_end(pin)) {
            known->second = qstr(wiring_problem(rules_, diagram_, pin_, pin).value_or(""));
        }
        return known->second;
    }

    std::optional<PinRef> find_target() {
        const Hit hit = canvas_.hit_at(canvas_.to_widget(point_));
        if (hit.kind == Hit::Kind::pin) return hit.pin() == pin_ ? std::nullopt : std::optional(hit.pin());
        if (hit.kind != Hit::Kind::node || hit.index == pin_.node) return std::nullopt;
        std::optional<PinRef> best;
        const auto rank = [&](PinRef pin) {
            return std::tuple(diagram_.pin(pin).source == diagram_.pin(pin_).source, !problem(pin).isEmpty(),
                              std::abs(diagram_.position(pin).y() - point_.y()));
        };
        for (PinRef pin{hit.index, 0}; pin.pin < std::ssize(diagram_.nodes[hit.index].pins); ++pin.pin) {
            if (!best || rank(pin) < rank(*best)) best = pin;
        }
        return best;
    }

    bool may_expose() const {
        return !replaced_ && diagram_.nodes[pin_.node].is_block() && !diagram_.pin(pin_).missing;
    }
    int border() const { return diagram_.pin(pin_).source ? diagram_.frame.right : diagram_.frame.left; }

    bool on_border() const {
        return may_expose() && !target_ && std::abs(point_.x() - border()) <= border_reach &&
               point_.y() >= diagram_.frame.top && point_.y() <= diagram_.frame.bottom;
    }

    void light_fitting_pins(QPainter& painter) {
        const Box visible = canvas_.visible_box();
        painter.setPen(QPen(canvas_.colors().fitting, 1.6));
        painter.setBrush(with_alpha(canvas_.colors().fitting, 70));
        for (int node = 0; node < std::ssize(diagram_.nodes); ++node) {
            if (!visible.overlaps(diagram_.nodes[node].box)) continue;
            for (PinRef pin{node, 0}; pin.pin < std::ssize(diagram_.nodes[node].pins); ++pin.pin) {
                if (diagram_.pin(pin).source == diagram_.pin(pin_).source || !problem(pin).isEmpty()) continue;
                const double radius = pin == target_ ? 9 : 7;
                painter.drawEllipse(QPointF(diagram_.position(pin)), radius, radius);
            }
        }
    }

    Canvas& canvas_;
    const Diagram& diagram_;
    PinRef pin_;
    std::optional<int> replaced_;
    const CoupledClass others_;  // a wire that is being moved no longer binds a type or takes an output
    WireRules rules_;
    QPointF point_;
    std::optional<PinRef> target_;
    std::map<PinRef, QString> problems_;  // of the pins looked at so far; empty for one that fits
};

}  // namespace

std::unique_ptr<Gesture> wire_gesture(Canvas& canvas, PinRef pin, std::optional<int> replaced) {
    return std::make_unique<WireGesture>(canvas, pin, replaced);
}

}  // namespace studio
