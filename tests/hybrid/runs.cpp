#include "tests/hybrid/runs.hpp"

#include <QCoreApplication>
#include <cmath>
#include <sstream>

namespace studio {

Ended run_experiment(const std::string& file, const std::string& experiment, Words more) {
    more.insert(more.begin(), {"run", source_path(file), "--experiment", experiment, "--json", "--final", "*"});
    return run_devs(more);
}

Ended run_well(const std::string& file, const std::string& experiment, const Words& more) {
    Ended ended = run_experiment(file, experiment, more);
    EXPECT_EQ(ended.status, 0) << experiment << ": " << ended.err;
    return ended;
}

std::vector<Observed> rows_of(const std::string& csv, const std::string& variable) {
    std::vector<Observed> rows;
    std::istringstream entries(trajectories(csv)[variable]);
    for (std::string entry; entries >> entry;) {
        rows.push_back({std::stod(entry), std::stod(entry.substr(entry.find(':') + 1))});
    }
    EXPECT_FALSE(rows.empty()) << variable;
    return rows;
}

double bounce_time(int number, double restitution) {
    return 40 / 9.81 * (1 - std::pow(restitution, number)) / (1 - restitution);
}

}  // namespace studio

int main(int argc, char** argv) {
    testing::InitGoogleMock(&argc, argv);
    const QCoreApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
