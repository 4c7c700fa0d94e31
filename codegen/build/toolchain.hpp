#pragma once

#include <QStringList>
#include <filesystem>
#include <stop_token>
#include <string>

namespace studio {

struct ToolResult {
    bool ok = false;
    std::string output;  // standard output and error together
};

// The system's C++ compiler: $CXX, or else g++.
class Toolchain {
public:
    // Throws std::runtime_error, saying what to install, if it does not run.
    explicit Toolchain(bool sanitize);

    // Changes whenever the same source could compile to something else.
    const std::string& identity() const { return identity_; }

    ToolResult precompile_header(const std::filesystem::path& headers, const std::filesystem::path& output,
                                 const std::stop_token& cancel) const;
    // Where `compile` looks for the precompiled header. It does without while there is none.
    static std::filesystem::path precompiled_header(const std::filesystem::path& headers);

    struct Folders {
        std::filesystem::path sources;  // names of files are relative to it
        std::filesystem::path headers;  // the engine's
        std::vector<std::filesystem::path> user_includes;
    };
    ToolResult compile(const Folders& folders, const std::string& unit, const std::filesystem::path& object,
                       const std::stop_token& cancel) const;
    // The same for several classes in one unit, so that the linker can keep each without the others.
    ToolResult compile_batch(const Folders& folders, const std::string& unit, const std::filesystem::path& object,
                             const std::stop_token& cancel) const;
    // The unit with all that it includes, as one text.
    ToolResult preprocess(const Folders& folders, const std::string& unit, const std::stop_token& cancel) const;
    // A binding is `SYMBOL=SYMBOL`.
    ToolResult link(const std::vector<std::filesystem::path>& objects, const std::vector<std::string>& bindings,
                    const std::filesystem::path& plugin, const std::stop_token& cancel) const;

    // What a program must preload to use a sanitized plugin; empty for others.
    std::filesystem::path runtime_library() const;

private:
    ToolResult run(const QStringList& arguments, const std::filesystem::path& folder = {},
                   const std::stop_token& cancel = {}) const;
    QStringList flags_for(const Folders& folders) const;
    QStringList compile_flags(const Folders& folders, const std::string& unit,
                              const std::filesystem::path& object) const;

    QStringList command_;
    QStringList flags_;
    bool sanitize_;
    bool is_clang_ = false;
    std::string identity_;
};

}  // namespace studio
