#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <stop_token>

#include "codegen/generate/line_map.hpp"
#include "codegen/project/workspace.hpp"

namespace studio {

struct BuildOptions {
    bool sanitize = false;
    std::stop_token cancel;
    std::function<void(int done, int total)> progress;  // called on any thread
};

struct Plugin {
    std::filesystem::path path;
    std::filesystem::path preload;  // the sanitizer's run-time library, if the plugin needs one
    std::shared_ptr<const LineMap> lines;
    explicit operator bool() const { return !path.empty(); }
};

struct BuildResult {
    Plugin plugin;  // empty after an error or when cancelled
    Diagnostics diagnostics;
    int compiled = 0;  // source files that were not in the cache
};

// Checks, generates and compiles what the cache lacks. It blocks, and may run on any thread.
BuildResult build_plugin(const Workspace& workspace, const BuildOptions& options = {});

}  // namespace studio
