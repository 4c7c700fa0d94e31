#include "app/modeler/session/catalog.hpp"

#include <QDir>
#include <QSettings>

namespace studio {
namespace {

constexpr const char* recent_files_key = "modeler/recent_files";
constexpr int most_recent_files = 8;

QString opening_comment(const QString& path) {
    QFile file(path);
    QString text;
    if (!file.open(QIODevice::ReadOnly)) return text;
    for (QByteArray line = file.readLine(); line.startsWith("# "); line = file.readLine())
        text += QString::fromUtf8(line.mid(1));
    return text.simplified();
}

}  // namespace

std::vector<Example> examples() {
    std::vector<Example> found;
    for (const QFileInfo& file : QDir(":/examples").entryInfoList({"*.devs"}, QDir::Files, QDir::Name)) {
        QString title = file.baseName().replace('_', ' ');
        title[0] = title[0].toUpper();
        // A comment may begin with a better title and a colon.
        constexpr qsizetype longest_title = 40;
        const QString comment = opening_comment(file.filePath());
        const qsizetype colon = comment.left(longest_title).indexOf(": ");
        found.push_back(
            {file.filePath(), colon < 0 ? title : comment.left(colon), colon < 0 ? comment : comment.mid(colon + 2)});
    }
    // The tutorial's model is the one to begin with.
    std::ranges::stable_partition(found, [](const Example& example) { return example.title == "Bank"; });
    return found;
}

QStringList recent_files() { return QSettings().value(recent_files_key).toStringList(); }

void note_recent_file(const QString& path) {
    QStringList files = recent_files();
    files.removeAll(path);
    files.prepend(path);
    QSettings().setValue(recent_files_key, files.mid(0, most_recent_files));
}

void forget_recent_file(const QString& path) {
    QStringList files = recent_files();
    files.removeAll(path);
    QSettings().setValue(recent_files_key, files);
}

}  // namespace studio
