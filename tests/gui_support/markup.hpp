// Users' text must stay text, though Qt reads `<b>` as markup and `&` as a mnemonic in many places.
#pragma once

#include <QStringList>

class QWidget;

namespace studio::test {

// To be put into names, docs and paths.
inline constexpr const char* markup_sample = "<b>R&D\"'";

// Each place in the window, its menus and its dialogs where Qt would not show the sample as it is.
QStringList markup_faults(const QWidget& window);

// The texts of a picture, which must be well-formed.
QStringList svg_texts(const QByteArray& svg);

}  // namespace studio::test
