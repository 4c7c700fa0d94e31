#pragma once

#include <QString>
#include <optional>

#include "app/diagram/diagram.hpp"

namespace studio {

// Writes a routed diagram in the light colours, as SVG, PDF or PNG according to the file's suffix. Returns why it could
// not; a file that was there is then left whole.
std::optional<QString> export_diagram(const Diagram& diagram, const QString& path);

}  // namespace studio
