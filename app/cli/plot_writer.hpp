#pragma once

#include <QTemporaryFile>
#include <span>

#include "codegen/project/project.hpp"

namespace studio {

// Keeps a run's rows in a file, and at the end has the program devs-plot draw them as the Simulator would.
class PlotWriter {
public:
    // Throws std::runtime_error for what would only fail after the run.
    PlotWriter(const std::string& path, Experiment experiment);

    // Throws std::system_error.
    void write(std::span<const char> rows);
    void close(double end_time);

private:
    QString path_;
    Experiment experiment_;
    QTemporaryFile rows_;
};

}  // namespace studio
