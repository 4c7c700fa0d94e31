#include "app/cli/plot_writer.hpp"

#include <fmt/core.h>

#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>
#include <system_error>

#include "codegen/project/text.hpp"
#include "devs/observe/variables.hpp"

namespace studio {
namespace {

QString plotter() { return QCoreApplication::applicationDirPath() + "/devs-plot"; }

}  // namespace

PlotWriter::PlotWriter(const std::string& path, Experiment experiment)
    : path_(QString::fromStdString(path)), experiment_(std::move(experiment)), rows_(path_ + ".XXXXXX") {
    if (!QStringList{"svg", "pdf", "png"}.contains(QFileInfo(path_).suffix().toLower()))
        throw std::runtime_error("--plot needs a name that ends in .svg, .pdf or .png, not " + path);
    if (!QFileInfo::exists(plotter()))
        throw std::runtime_error("--plot needs the program devs-plot, which is built with the windows (DEVS_GUI)");
    if (!rows_.open()) throw std::runtime_error("cannot write " + path + ": " + rows_.errorString().toStdString());
}

void PlotWriter::write(std::span<const char> rows) {
    reader_.read(rows, [](const devs::Row&, std::string_view) {});
    if (rows_.write(rows.data(), std::ssize(rows)) != std::ssize(rows) || !rows_.flush())
        throw std::system_error(errno, std::generic_category(), "cannot write " + path_.toStdString());
}

Diagnostics PlotWriter::incomplete_plots() const {
    std::vector<std::string> paths;
    for (const devs::Column& column : reader_.columns())
        paths.push_back(devs::join_path(column.model, column.variable));
    const std::vector<std::string_view> observed(paths.begin(), paths.end());
    Diagnostics warnings;
    for (int item = 0; const Plot& plot : experiment_.plots) {
        const Place place{.section = Section::experiment, .owner = experiment_.name, .key = "plots", .item = item++};
        if (plot.variables.size() < (plot.kind == PlotKind::xy ? 2 : 1))
            warnings.push_back({Severity::warning, place, "This plot has too few variables to be drawn."});
        for (const std::string& name : plot.variables) {
            if (std::ranges::find(observed, name) != observed.end()) continue;
            warnings.push_back(
                {Severity::warning, place,
                 fmt::format("'{}' is not observed, so it is not drawn.{}", name, suggestion(name, observed))});
        }
    }
    return warnings;
}

void PlotWriter::close(double end_time) {
    QStringList arguments{rows_.fileName(), path_, QString::fromStdString(experiment_.name),
                          QString::number(experiment_.start, 'g', 17), QString::number(end_time, 'g', 17)};
    for (const Plot& plot : experiment_.plots) {
        arguments << QString::number(static_cast<int>(plot.kind));
        for (const std::string& variable : plot.variables) arguments.back() += ',' + QString::fromStdString(variable);
    }
    QProcess process;
    process.start(plotter(), arguments);
    if (process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0) return;
    const QString said = process.readAllStandardOutput();
    throw std::runtime_error(
        (said.isEmpty() ? "devs-plot failed: " + process.readAllStandardError() : said).toStdString());
}

}  // namespace studio
