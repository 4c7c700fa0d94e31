#include <QApplication>
#include <QCommandLineParser>

#include "app/modeler/window/modeler_window.hpp"
#include "app/modeler/window/theme_menu.hpp"

int main(int argc, char** argv) {
    // These are answered without a display.
    const QStringList questions{"-h", "--help", "--help-all", "-v", "--version"};
    if (argc > 1 && questions.contains(argv[1])) qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("devs-studio");
    QApplication::setApplicationName("devs-studio");
    QApplication::setApplicationVersion(DEVS_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription("Draws, builds and simulates DEVS models.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", "The model file to open.", "[FILE]");
    parser.process(application);
    const QStringList files = parser.positionalArguments();
    if (files.size() > 1) parser.showHelp(2);

    studio::apply_saved_theme();
    studio::ModelerWindow window;
    window.show();
    if (!files.isEmpty()) window.open(files.front());
    window.offer_recovery();
    return QApplication::exec();
}
