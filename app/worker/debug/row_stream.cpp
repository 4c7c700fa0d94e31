#include "app/worker/debug/row_stream.hpp"

namespace studio {

void RowStream::restart(const std::vector<std::string>& globs, std::optional<Replica> recorder) {
    close();
    client_.send(FrameType::rows_restarted);
    if (!recorder) return;
    globs_ = globs;
    last_time_ = recorder->carry_out({.last_step = 0, .observed = globs_, .begins_rows = true}).time;
    recorder_ = std::move(recorder);
    last_step_ = 0;
}

void RowStream::close() {
    recorder_.reset();
    last_step_ = endless_steps;
    curves_reach_ = -devs::inf;
    is_torn_ = is_broken_ = false;
}

void RowStream::break_off() {
    close();
    is_broken_ = true;
}

const OrderReport& RowStream::carry_out(Replica& replica, Order order) {
    if (recorder_ && &replica != recorder()) return replica.carry_out(order);
    if (replica.step() < last_step_) order.last_step = std::min(order.last_step, last_step_);
    if (replica.step() != last_step_ || is_torn_) return replica.carry_out(order);
    order.observed = globs_;
    order.curves_reach = curves_reach_;
    try {
        last_step_ = replica.carry_out(order).position.step;
        last_time_ = replica.report().time;
        curves_reach_ = replica.report().curves_reach;
    } catch (const Failure& failure) {
        if (failure.step > last_step_) last_step_ = failure.step - 1;
        is_torn_ = true;
        throw;
    }
    return replica.report();
}

}  // namespace studio
