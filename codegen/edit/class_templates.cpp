#include "codegen/edit/class_templates.hpp"

namespace studio {
namespace {

void fill_passive(AtomicClass& atomic) {
    atomic.inputs = {{"in", "int"}};
    atomic.states = {{"count", "int", "0", "Messages received so far."}};
    atomic.delta_ext = "s.count += static_cast<int>(x.in.size());";
}

void fill_generator(AtomicClass& atomic) {
    atomic.outputs = {{"out", "int"}};
    atomic.sysparams = {{"period", "double", "1", "Time between two jobs."}};
    atomic.states = {{"count", "int", "0", "Jobs sent so far."},
                     {"sigma", "double", "p.period", "Time until the next job."}};
    atomic.ta = "return s.sigma;";
    atomic.lambda = "y.out.send(s.count + 1);";
    atomic.delta_int = "++s.count;\ns.sigma = p.period;\n";
}

void fill_processor(AtomicClass& atomic) {
    atomic.inputs = {{"in", "int"}};
    atomic.outputs = {{"out", "int"}};
    atomic.sysparams = {{"service_time", "double", "0.5", "Time that one job takes."}};
    atomic.states = {{"sigma", "double", "inf", "Time until the job is done."},
                     {"busy", "bool", "false"},
                     {"job", "int", "0", "The job in work."},
                     {"lost", "int", "0", "Jobs that arrived while it was busy."}};
    atomic.ta = "return s.sigma;";
    atomic.lambda = "y.out.send(s.job);";
    atomic.delta_int = R"(s.busy = false;
s.sigma = inf;
)";
    atomic.delta_ext = R"(s.sigma -= e;
for (const int job : x.in) {
    if (s.busy) {
        ++s.lost;
    } else {
        s.busy = true;
        s.job = job;
        s.sigma = p.service_time;
    }
}
)";
}

void fill_queue(AtomicClass& atomic) {
    atomic.inputs = {{"in", "int"},
                     {"done", "int", "", "Wire the receiver's output here: it is ready for the next job."}};
    atomic.outputs = {{"out", "int"}};
    atomic.states = {{"jobs", "std::deque<int>", "", "The waiting jobs, oldest first."},
                     {"ready", "int", "1", "How many jobs the receiver can take now."}};
    atomic.ta = "return s.ready > 0 && !s.jobs.empty() ? 0 : inf;";
    atomic.lambda = "y.out.send(s.jobs.front());";
    atomic.delta_int = R"(s.jobs.pop_front();
--s.ready;
)";
    atomic.delta_ext = R"(for (const int job : x.in) s.jobs.push_back(job);
s.ready += static_cast<int>(x.done.size());
)";
}

void fill_tank(AtomicClass& atomic) {
    atomic.outputs = {{"out", "int"},
                      {.name = "level", .type = "double", .optional = true, .continuous = true, .value = "s.level"}};
    atomic.sysparams = {{"inflow", "double", "1"},
                        {"leak", "double", "0.1", "The part that it loses in a unit of time."},
                        {"capacity", "double", "5"}};
    atomic.states = {{.name = "level", .type = "double", .value = "0", .continuous = true},
                     {"count", "int", "0", "How often it was full."},
                     {"sigma", "double", "inf"}};
    atomic.events = {{"full", "s.level - p.capacity", CrossingDirection::rising}};
    atomic.derivative = "der.level = p.inflow - p.leak * s.level;";
    atomic.delta_state = R"(s.level = 0;
++s.count;
s.sigma = 0;
)";
    atomic.lambda = "y.out.send(s.count);";
    atomic.delta_int = "s.sigma = inf;";
}

}  // namespace

AtomicClass make_atomic(AtomicTemplate kind, std::string name) {
    AtomicClass atomic;
    atomic.name = std::move(name);
    atomic.doc = atomic_templates.at(static_cast<std::size_t>(kind)).doc;
    switch (kind) {
    case AtomicTemplate::passive: fill_passive(atomic); break;
    case AtomicTemplate::generator: fill_generator(atomic); break;
    case AtomicTemplate::processor: fill_processor(atomic); break;
    case AtomicTemplate::queue: fill_queue(atomic); break;
    case AtomicTemplate::tank: fill_tank(atomic); break;
    }
    return atomic;
}

}  // namespace studio
