#include "devs/observe/curve_recorder.hpp"

#include <bit>
#include <unordered_map>

#include "devs/hybrid/cluster.hpp"

namespace devs {

// The observed variables of one cluster.
class CurveRecorder::Course final : public CourseObserver {
public:
    Course(CurveRecorder& recorder, Cluster& observed)
        : CourseObserver(observed), recorder_(recorder), number_(recorder.courses_.size()) {}

    void add(const double* value, std::uint32_t column) { probes_.push_back({value, column}); }

    void stretch_began() override {
        write_present();
        constexpr double least_samples = 4;
        const double length = cluster.length();
        const double widths = length / recorder_.simulation_.options().solver.crossing_width;
        const bool moves = !cluster.is_interrupted() && length > 0 && length != inf;
        spacing_ = moves ? std::max(length / std::max(std::ceil(widths), least_samples), 1e-300) : inf;
        offset_ = 0;
        do {
            schedule_next();
        } while (next_.sum <= context.time.sum);
    }

    void stretch_ended() override {
        recorder_.write_samples();
        write_present();
        spacing_ = inf;
        schedule_next();
    }

    void write_present() { write(context.time, context.now); }

    // Transitions are still to come, and these rows may have been for nobody.
    void forget_rows_if_interrupted() {
        if (cluster.is_interrupted()) last_time_ = -inf;
    }

    void write_sample() {
        write(next_, recorder_.simulation_.absolute(next_));
        schedule_next();
    }

private:
    struct Probe {
        const double* value;
        std::uint32_t column;
        Bits last = 0;
    };

    // A very long stretch gets ever fewer samples, but not at its start, since a transition may end it anywhere.
    void schedule_next() {
        offset_ += std::max(spacing_, offset_ / 64);
        next_ = offset_ + spacing_ / 2 < cluster.length() ? cluster.system().origin + offset_ : never;
        recorder_.next_samples_.set(number_, next_.sum);
    }

    void write(Time time, double now) {
        if (now < recorder_.reach) return;
        cluster.show(time);
        for (Probe& probe : probes_) {
            const auto bits = std::bit_cast<Bits>(*probe.value);
            recorder_.rows_.write_if(now != last_time_ || bits != probe.last, now, probe.column, bits);
            probe.last = bits;
        }
        last_time_ = now;
    }

    CurveRecorder& recorder_;
    const std::size_t number_;
    std::vector<Probe> probes_;
    double last_time_ = -inf;
    double spacing_ = inf;
    double offset_ = 0;  // of the next sample, in the stretch
    Time next_ = never;
};

CurveRecorder::CurveRecorder(Simulation& simulation, const std::vector<StateVariable>& variables, RowWriter& rows)
    : simulation_(simulation), rows_(rows), next_samples_(variables.size()) {
    simulation.attach(*this, {.steps = true});
    std::unordered_map<Cluster*, Course*> course_of;
    for (const StateVariable& variable : variables) {
        if (!variable.leaf->is_continuous) continue;
        Cluster& cluster = cluster_of(variable.node);
        Course*& course = course_of[&cluster];
        if (course == nullptr) course = courses_.emplace_back(std::make_unique<Course>(*this, cluster)).get();
        const Column column{
            .model = variable.node.path(), .variable = variable.leaf->name, .kind = Kind::real, .is_continuous = true};
        course->add(static_cast<const double*>(variable.value().address), rows.declare(column));
    }
    simulation.activate();
    for (const auto& course : courses_) {
        course->stretch_began();
        course->forget_rows_if_interrupted();
    }
}

CurveRecorder::~CurveRecorder() { simulation_.detach(*this); }

void CurveRecorder::pause_at(double time) {
    simulation_.activate();
    if (time > context.now + present_width()) {
        context.time = {time - simulation_.options().start, 0};
        context.now = time;
    }
    write_samples();
    for (const auto& course : courses_) course->write_present();
    reach = std::max(reach, context.now);
    simulation_.activate();
}

void CurveRecorder::write_samples() {
    while (next_samples_.first_time() < context.time.sum) courses_[next_samples_.first()]->write_sample();
}

}  // namespace devs
