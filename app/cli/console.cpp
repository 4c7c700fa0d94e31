#include "app/cli/console.hpp"

#include <iostream>

#include "codegen/file/load.hpp"

namespace studio {

bool report(const Workspace& workspace, const Diagnostics& diagnostics) {
    // Errors come last, where the eye falls.
    for (const Severity severity : {Severity::warning, Severity::error}) {
        for (const Diagnostic& diagnostic : diagnostics) {
            if (diagnostic.severity == severity) std::cerr << format_diagnostic(workspace, diagnostic) + '\n';
        }
    }
    return !has_errors(diagnostics);
}

std::optional<Workspace> load_reporting(const std::string& file) {
    LoadedWorkspace loaded = load_workspace(file);
    if (!report(loaded.workspace, loaded.diagnostics)) return std::nullopt;
    return std::move(loaded.workspace);
}

Plugin build_reporting(const Workspace& workspace, bool sanitize) {
    const BuildResult result = build_plugin(workspace, {.sanitize = sanitize});
    report(workspace, result.diagnostics);
    return result.plugin;
}

void show_printed_text(const WorkerClient& client) {
    QObject::connect(&client, &WorkerClient::printed,
                     [](const QByteArray& text) { std::cerr.write(text.constData(), text.size()); });
}

}  // namespace studio
