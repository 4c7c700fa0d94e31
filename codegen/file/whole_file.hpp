#pragma once

#include <QIODevice>
#include <functional>

namespace studio {

// Replaces a file in one step. After a failure the old file is whole, and it throws a WriteError.
void write_whole_file(const QString& path, const std::function<void(QIODevice&)>& write);

struct WriteError : std::runtime_error {
    WriteError(const QString& path, const QString& why);
    QString cause;
};

}  // namespace studio
