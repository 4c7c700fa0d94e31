#include "codegen/file/save.hpp"

#include <QFile>
#include <QSaveFile>

#include "codegen/file/rewrite.hpp"
#include "codegen/file/writer.hpp"

namespace studio {

std::optional<std::string> save_project(const Project& project, const std::filesystem::path& path) {
    QSaveFile file(QString::fromStdString(path.string()));
    QFile old(file.fileName());
    std::error_code absent;
    const bool replaces =
        std::filesystem::is_regular_file(old.filesystemFileName(), absent) && old.open(QIODevice::ReadOnly);
    const std::string text = replaces ? rewrite_project(project, old.readAll().toStdString()) : write_project(project);
    // commit() does not notice when the last buffered bytes fail to be written, so they are flushed first.
    if (file.open(QIODevice::WriteOnly) && file.write(text.data(), std::ssize(text)) == std::ssize(text) &&
        file.flush() && file.commit())
        return std::nullopt;
    return "Cannot save " + path.string() + ": " + file.errorString().toStdString() + ".";
}

}  // namespace studio
