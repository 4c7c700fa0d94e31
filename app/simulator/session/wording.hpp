// The state of a run in words.
#pragma once

#include <QStringList>

#include "app/protocol/debug_status.hpp"
#include "codegen/project/project.hpp"
#include "devs/kernel/listener.hpp"

namespace studio {

QString sentence(QString clause);
// `1 234 567`.
QString count_text(std::uint64_t count);
// Short enough for a table; times keep the digits that tell events apart.
QString brief_time(double time, int digits = 7);
// A value's text, with each long fraction in it cut short.
QString brief_value(const QString& text, int digits = 7);
// The root has no path, so it goes by its class.
QString component_text(const std::string& path, const Experiment& experiment);

// "step 12 of 40", "step 13: outputs made".
QString position_text(devs::Position position, std::uint64_t furthest);
// How many transitions were made, and how fast.
QString events_text(const DebugStatus& status);
inline constexpr int highest_debug_level = 3;
QString level_text(int level);
// For the status bar.
QString activity_text(const DebugStatus& status, const Experiment& experiment);
QStringList breakpoints_hit(const DebugStatus& status, const Experiment& experiment);
QString intervention_text(const devs::Intervention& intervention);

}  // namespace studio
