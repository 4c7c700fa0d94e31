#include "codegen/file/save.hpp"

#include <QFile>

#include "codegen/file/rewrite.hpp"
#include "codegen/file/whole_file.hpp"
#include "codegen/file/writer.hpp"

namespace studio {

std::optional<std::string> save_project(const Project& project, const std::filesystem::path& path) {
    QFile old(QString::fromStdString(path.string()));
    std::error_code absent;
    const bool replaces =
        std::filesystem::is_regular_file(old.filesystemFileName(), absent) && old.open(QIODevice::ReadOnly);
    std::string text = replaces ? rewrite_project(project, old.readAll().toStdString()) : write_project(project);
    // One broken letter would keep the whole file from opening.
    if (!QByteArrayView(text).isValidUtf8()) text = QString::fromStdString(text).toStdString();
    try {
        write_whole_file(old.fileName(), [&](QIODevice& file) { file.write(text.data(), std::ssize(text)); });
        return std::nullopt;
    } catch (const WriteError& error) {
        return "Cannot save " + path.string() + ": " + error.cause.toStdString() + ".";
    }
}

}  // namespace studio
