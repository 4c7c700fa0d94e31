#pragma once

#include <gmock/gmock.h>

#include "codegen/check/check.hpp"
#include "codegen/file/load.hpp"
#include "codegen/file/reader.hpp"
#include "codegen/file/writer.hpp"

namespace studio {

inline void PrintTo(const Project& project, std::ostream* out) { *out << write_project(project); }

inline std::string messages(const Workspace& workspace, const Diagnostics& diagnostics,
                            std::optional<Severity> only = {}) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics)
        if (!only || diagnostic.severity == only) text += format_diagnostic(workspace, diagnostic) + '\n';
    return text;
}

inline std::string errors_in(const Workspace& workspace) {
    return messages(workspace, check(workspace), Severity::error);
}

// The text starts on line 2 of a file called m.devs.
inline Workspace workspace_of(const std::string& text) {
    ReadResult read = read_project("format = 1\n" + text.substr(text.starts_with('\n') ? 1 : 0));
    Workspace workspace{.main = {"m.devs", std::move(read.project), std::move(read.lines)}};
    EXPECT_EQ(messages(workspace, read.diagnostics), "");
    EXPECT_EQ(messages(workspace, load_libraries(workspace)), "");
    return workspace;
}

inline std::filesystem::path test_file(const std::string& name) {
    return std::filesystem::path(DEVS_SOURCE_DIR) / "tests" / name;
}

inline Workspace load_test_file(const std::string& name) {
    const LoadedWorkspace loaded = load_workspace(test_file(name));
    EXPECT_EQ(messages(loaded.workspace, loaded.diagnostics), "");
    return loaded.workspace;
}

inline Workspace every_key() { return load_test_file("project/every_key.devs"); }

}  // namespace studio
