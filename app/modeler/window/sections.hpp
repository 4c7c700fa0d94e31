#pragma once

#include <QString>

#include "app/modeler/document/change.hpp"

namespace studio {

// How the window speaks of the owners in one section of a project.
struct SectionLook {
    QString icon;
    QString one;
    QString many;
};

SectionLook look_of(Section section);

// The owner under which the window shows imports, prelude and helpers together.
inline const Owner shared_code{Section::file, {}};

QString title_of(const Owner& owner);

}  // namespace studio
