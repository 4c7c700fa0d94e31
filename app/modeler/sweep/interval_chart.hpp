#pragma once

#include <QString>
#include <vector>

namespace studio {

class SweepResults;

// One result against one varied value, with a line for each combination of the others.
struct IntervalChart {
    struct Mark {
        double x = 0;
        double mean = 0;
        double half_width = 0;  // 0 if there is no interval
    };

    struct Line {
        QString label;
        std::vector<Mark> marks;
    };

    QString across;
    QString up;
    QStringList categories;         // if the values are not numbers; a mark's x is then the index
    std::vector<double> positions;  // otherwise the values, also those that have no mark yet
    std::vector<Line> lines;
    bool shows_zero = false;
    QString note;  // on what is left out
};

struct ChartChoice {
    std::size_t result = 0;
    std::size_t factor = 0;
    bool differences = false;
};

IntervalChart chart_of(const SweepResults& results, const ChartChoice& choice);

}  // namespace studio
