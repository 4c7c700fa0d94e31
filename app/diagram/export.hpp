#pragma once

#include <QString>
#include <optional>

#include "app/diagram/diagram.hpp"

namespace studio {

// As export_page(), for a routed diagram, in the light colours. It may run in any thread.
std::optional<QString> export_diagram(const Diagram& diagram, const QString& path);

}  // namespace studio
