#include "codegen/file/whole_file.hpp"

#include <QSaveFile>

namespace studio {

WriteError::WriteError(const QString& path, const QString& why)
    : std::runtime_error("cannot write " + path.toStdString() + ": " + why.toStdString()), cause(why) {}

void write_whole_file(const QString& path, const std::function<void(QIODevice&)>& write) {
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) write(file);
    // commit() does not notice when the last buffered bytes fail to be written, so they are flushed first.
    if (!file.isOpen() || !file.flush() || !file.commit()) throw WriteError(path, file.errorString());
}

}  // namespace studio
