#pragma once

#include <string>

namespace studio {

// Two clocks that count to 3.
inline const std::string good_model = R"(format = 1
[[atomic]]
name = "Clock"
inputs = [{ name = "in", type = "int" }]
outputs = [{ name = "out", type = "int" }, { name = "text", type = "std::string" }]
sysparams = [{ name = "period", type = "double", value = "1" }]
states = [{ name = "count", type = "int" }]
ta = "return p.period;"
lambda = "y.out.send(s.count);"
delta_int = '''
// one more
s.count += 1;
'''
[[coupled]]
name = "Pair"
components = [
  { name = "clock", class = "Clock", count = "2" },
]
couplings = [
  { from = "clock[0].out", to = "clock[1].in" },
]
[[experiment]]
name = "default"
model = "Pair"
until = 3
)";

inline std::string changed_model(const std::string& from, const std::string& to) {
    std::string text = good_model;
    return text.replace(text.find(from), from.size(), to);
}

inline std::string with_prelude(std::string model, const std::string& prelude) {
    return model.insert(model.find('\n') + 1, "prelude = '''" + prelude + "'''\n");
}

}  // namespace studio
