// Draws the plots of `devs run --plot`, so that `devs` itself needs no GUI library.
// Arguments: the file of rows, the picture, its title, the start, the end, and each plot as KIND,VARIABLE,...
#include <QApplication>
#include <QFile>
#include <cstdio>

#include "app/simulator/export/plot_export.hpp"

namespace {

constexpr int fixed_arguments = 6;
constexpr const char* usage = "devs-plot is started by `devs run --plot`; run that.\n";

std::vector<studio::Plot> plots_from(const QStringList& arguments) {
    std::vector<studio::Plot> plots;
    for (const QString& argument : arguments) {
        QStringList words = argument.split(',');
        studio::Plot& plot = plots.emplace_back();
        plot.kind = static_cast<studio::PlotKind>(words.takeFirst().toInt());
        for (const QString& variable : std::as_const(words)) plot.variables.push_back(variable.toStdString());
    }
    return plots;
}

std::optional<QString> draw(const QStringList& arguments) {
    if (arguments.size() < fixed_arguments) return usage;
    QFile file(arguments[1]);
    if (!file.open(QIODevice::ReadOnly)) return file.errorString();
    const auto* rows = reinterpret_cast<const char*>(file.map(0, file.size()));
    if (!rows && file.size() > 0) return file.errorString();
    studio::Recording recording;
    recording.read({rows, static_cast<std::size_t>(file.size())});
    if (!recording.error().isEmpty()) return recording.error();
    recording.reach(arguments[5].toDouble());
    const std::vector<studio::PlotFrame> frames = frames_of(plots_from(arguments.mid(fixed_arguments)), recording);
    const studio::Range times = studio::whole_run(arguments[4].toDouble(), recording.end(), recording.end());
    return studio::export_plots({frames, &recording, nullptr, times}, arguments[3], arguments[2]);
}

}  // namespace

int main(int argc, char** argv) {
    // Qt would take a title such as -style for an option of its own.
    QStringList arguments;
    for (int k = 0; k < argc; ++k) arguments << QString::fromLocal8Bit(argv[k]);
    const QString option = argc == 2 ? arguments[1] : "";
    if (option == "--version" || option == "--help" || option == "-h")
        return std::fputs(option == "--version" ? "devs-plot " DEVS_VERSION "\n" : usage, stdout) < 0 ? 1 : 0;
    int none = 1;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    const QApplication application(none, argv);
    const std::optional<QString> failure = draw(arguments);
    if (failure) std::fputs(qUtf8Printable(*failure), stdout);
    return failure ? 1 : 0;
}
