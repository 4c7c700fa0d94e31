// The files that the start page and the File menu offer.
#pragma once

#include <QStringList>
#include <vector>

namespace studio {

struct Example {
    QString path;
    QString title;
    QString about;  // the comment at the top of the file
};

std::vector<Example> examples();

// The latest first.
QStringList recent_files();
void note_recent_file(const QString& path);
void forget_recent_file(const QString& path);

}  // namespace studio
