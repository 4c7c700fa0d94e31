#pragma once

#include <QTemporaryFile>
#include <span>

#include "codegen/project/diagnostic.hpp"
#include "codegen/project/project.hpp"
#include "devs/observe/rows.hpp"

namespace studio {

// Keeps a run's rows in a file, and at the end has the program devs-plot draw them as the Simulator would.
class PlotWriter {
public:
    // Throws std::runtime_error for what would only fail after the run.
    PlotWriter(const std::string& path, Experiment experiment);

    // Throws std::system_error.
    void write(std::span<const char> rows);
    void close(double end_time);
    // A warning for each of the experiment's plots that the rows so far cannot fill.
    Diagnostics incomplete_plots() const;

private:
    QString path_;
    Experiment experiment_;
    QTemporaryFile rows_;
    devs::RowReader reader_;  // for the columns
};

}  // namespace studio
