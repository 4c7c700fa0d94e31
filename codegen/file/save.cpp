#include "codegen/file/save.hpp"

#include <QSaveFile>

#include "codegen/file/writer.hpp"

namespace studio {

std::optional<std::string> save_project(const Project& project, const std::filesystem::path& path) {
    const std::string text = write_project(project);
    QSaveFile file(QString::fromStdString(path.string()));
    // commit() does not notice when the last buffered bytes fail to be written, so they are flushed first.
    if (file.open(QIODevice::WriteOnly) && file.write(text.data(), std::ssize(text)) == std::ssize(text) &&
        file.flush() && file.commit())
        return std::nullopt;
    return "Cannot save " + path.string() + ": " + file.errorString().toStdString() + ".";
}

}  // namespace studio
