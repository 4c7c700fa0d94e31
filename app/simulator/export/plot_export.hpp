#pragma once

#include "app/simulator/plot/figure.hpp"

namespace studio {

// Black on white, as SVG, PDF or PNG according to the file's suffix. Returns why it could not. It calls
// `meanwhile` every few milliseconds.
std::optional<QString> export_plots(
    const FigureContent& content, const QString& title, const QString& path,
    const std::function<void()>& meanwhile = [] {});

}  // namespace studio
