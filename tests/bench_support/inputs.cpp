#include "tests/bench_support/inputs.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

namespace studio {

std::string many_classes(std::int64_t classes, Edits edits) {
    std::string text = fmt::format(R"(format = 1
[[message]]
name = "Job"
fields = [{{ name = "id", type = "int" }}, {{ name = "mark{}", type = "double" }}]
)",
                                   edits.shared_type);
    std::string components;
    std::string couplings;
    const std::int64_t stations = classes - 1;
    for (std::int64_t index = 0; index < stations; ++index) {
        const Edits own = index == 0 ? edits : Edits();
        text += fmt::format(R"([[atomic]]
name = "Station{0}"
inputs = [{{ name = "in", type = "Job" }}]
outputs = [{{ name = "out", type = "Job" }}]
states = [
  {{ name = "sigma", type = "double" }},
  {{ name = "queue", type = "std::deque<Job>", value = "{{Job{{{0}}}}}" }},
  {{ name = "spare{2}", type = "int" }},
]
lambda = "y.out.send(Job{{s.queue.front().id + {1}}});"
delta_int = "s.queue.pop_front(); s.sigma = s.queue.empty() ? inf : rng.exponential(1.{0});"
delta_ext = "s.sigma = s.queue.empty() ? 1 : s.sigma - e; for (const Job& job : x.in) s.queue.push_back(job);"
)",
                            index, own.function, own.state);
        components += fmt::format(R"({{ name = "s{0}", class = "Station{0}" }},)", index);
        couplings += fmt::format(R"({{ from = "s{}.out", to = "s{}.in" }},)", index,
                                 (index + 1 + own.wire % (stations - 1)) % stations);
    }
    return text +
           fmt::format("[[coupled]]\nname = 'Ring'\ncomponents = [{}]\ncouplings = [{}]\n", components, couplings) +
           "[[experiment]]\nname = 'default'\nmodel = 'Ring'\nuntil = 100\n";
}

std::string write_arrivals(const ScratchFolder& folder, std::int64_t rows, bool with_dates) {
    constexpr std::time_t first_date = 1'700'000'000;
    std::string table = "time,id,priority,value,remark\n";
    for (std::int64_t row = 0; row < rows; ++row) {
        const std::string time = with_dates ? fmt::format("{:%Y-%m-%d %H:%M:%S}", fmt::gmtime(first_date + row * 7))
                                            : fmt::format("{}.{:02}", row * 7, row % 100);
        table +=
            fmt::format("{},{},{},{}.{:04},\"walk-in, door {}\"\n", time, row, row % 3, row % 9, row % 9973, row % 5);
    }
    folder.write("arrivals.csv", table);
    return folder.write("arrivals.devs", fmt::format(R"(format = 1
[[coupled]]
name = "Door"
components = [
  {{ name = "source", class = "FileSource", sysparams = {{ file = '"arrivals.csv"', time_unit = '"{}"' }} }},
  {{ name = "sink", class = "Sink" }},
]
couplings = [{{ from = "source.out", to = "sink.in" }}]
[[experiment]]
name = "default"
model = "Door"
observe = ["source.made"]
)",
                                                     with_dates ? "seconds" : ""));
}

std::string deep_hierarchy(std::int64_t depth) {
    return fmt::format(R"(format = 1
[[atomic]]
name = "Clock"
outputs = [{{ name = "out", type = "int" }}]
states = [{{ name = "ticks", type = "int" }}]
ta = "return 1;"
lambda = "y.out.send(s.ticks);"
delta_int = "++s.ticks;"
[[atomic]]
name = "Counter"
inputs = [{{ name = "in", type = "int" }}]
states = [{{ name = "count", type = "int" }}]
delta_ext = "++s.count;"
[[coupled]]
name = "Level"
outputs = [{{ name = "out", type = "int" }}]
sysparams = [{{ name = "depth", type = "int" }}]
components = [
  {{ name = "inner", class = "Level", count = "p.depth > 1", sysparams = {{ depth = "p.depth - 1" }} }},
  {{ name = "clock", class = "Clock", count = "p.depth == 1" }},
]
couplings = [
  {{ from = "inner[0].out", to = "parent.out", count = "p.depth > 1" }},
  {{ from = "clock[0].out", to = "parent.out", count = "p.depth == 1" }},
]
[[coupled]]
name = "Top"
sysparams = [{{ name = "depth", type = "int", value = "{}" }}]
components = [{{ name = "top", class = "Level", sysparams = {{ depth = "p.depth" }} }}, {{ name = "counter", class = "Counter" }}]
couplings = [{{ from = "top.out", to = "counter.in" }}]
[[experiment]]
name = "default"
model = "Top"
until = 1e6
)",
                       depth);
}

}  // namespace studio
