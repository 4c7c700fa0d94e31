#include "app/modeler/window/sections.hpp"

#include <QObject>

#include "app/common/text.hpp"

namespace studio {

SectionLook look_of(Section section) {
    switch (section) {
    case Section::coupled: return {"coupled", QObject::tr("Coupled model"), QObject::tr("Coupled models")};
    case Section::atomic: return {"atomic", QObject::tr("Atomic model"), QObject::tr("Atomic models")};
    case Section::message: return {"message", QObject::tr("Message type"), QObject::tr("Message types")};
    case Section::enumeration: return {"enum", QObject::tr("Enum"), QObject::tr("Enums")};
    case Section::experiment: return {"experiment", QObject::tr("Experiment"), QObject::tr("Experiments")};
    case Section::file: break;
    }
    return {"code", QObject::tr("Imports, prelude and helpers"), {}};
}

QString title_of(const Owner& owner) {
    return owner.section == Section::file ? QObject::tr("Shared code") : qstr(owner.name);
}

}  // namespace studio
