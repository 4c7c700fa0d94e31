#pragma once

#include <QIcon>

namespace studio {

// resources/icons/NAME.svg, drawn at the screen's resolution. Its `currentColor` follows the palette's text colour.
QIcon icon(const QString& name);

}  // namespace studio
