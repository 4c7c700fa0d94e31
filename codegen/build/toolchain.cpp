#include "codegen/build/toolchain.hpp"

#include <unistd.h>

#include <QProcess>
#include <QSysInfo>
#include <csignal>
#include <stdexcept>

#include "codegen/project/text.hpp"

namespace studio {
namespace {

QString argument(const std::filesystem::path& path) { return QString::fromStdString(path.string()); }

QStringList words(const char* text) { return QString(text).split(' '); }

constexpr const char* model_header = "devs/model.hpp";

// -ffp-contract=off lets results travel between processors. The library's assertions stay on, so that a misused
// container is an error and never a wrong result.
constexpr const char* code_flags =
    "-std=c++20 -pipe -fPIC -fvisibility=hidden -fvisibility-inlines-hidden -fno-plt -ffp-contract=off -fno-math-errno "
    "-D_GLIBCXX_ASSERTIONS";
constexpr const char* warning_flags =
    "-Wall -Werror=return-type -Wno-unused-variable -Wno-unused-but-set-variable -Wno-unused-function "
    "-Wno-sign-compare -Wno-missing-braces -Wno-array-bounds -Wno-invalid-offsetof -fdiagnostics-color=never "
    "-ftabstop=1";
constexpr const char* sanitizer_flags =
    "-O1 -g1 -fsanitize=address,undefined -fno-sanitize=vptr -fno-sanitize-recover=all -fno-omit-frame-pointer "
    "-fno-optimize-sibling-calls -D_GLIBCXX_SANITIZE_VECTOR";

}  // namespace

Toolchain::Toolchain(bool sanitize)
    : command_(QProcess::splitCommand(qEnvironmentVariable("CXX"))), sanitize_(sanitize) {
    if (command_.isEmpty()) command_ << "g++";
    const ToolResult version = run({"--version"});
    if (!version.ok) {
        throw std::runtime_error("cannot run the C++ compiler '" + command_.join(' ').toStdString() +
                                 "'. Install g++ 12 or newer (on Debian and Ubuntu: sudo apt install g++), or name "
                                 "another compiler in the environment variable CXX.");
    }
    is_clang_ = version.output.find("clang") != std::string::npos;
    flags_ = words(code_flags) + words(warning_flags) + words(sanitize ? sanitizer_flags : "-O2");
    // Another program may write the same headers anew, which clang would take for a change.
    flags_ += words(is_clang_ ? "-fno-caret-diagnostics -Xclang -fno-pch-timestamp"
                              : "-fno-diagnostics-show-caret -Wno-restrict");
    // Enough to inline a typical transition into the engine's call of it.
    if (!is_clang_) flags_ << "--param=max-inline-insns-auto=120";
    identity_ = version.output + (command_ + flags_ << QSysInfo::currentCpuArchitecture()).join('\n').toStdString();
}

ToolResult Toolchain::run(const QStringList& arguments, const std::filesystem::path& folder,
                          const std::stop_token& cancel) const {
    QProcess process;
    process.setWorkingDirectory(argument(folder));
    process.setProcessChannelMode(QProcess::MergedChannels);
    // The messages are parsed, so they must be in English and with plain quotes.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C");
    process.setProcessEnvironment(environment);
    // In a group of its own, cancelling also ends the programs that the compiler starts. In ours, Ctrl-C does.
    if (cancel.stop_possible()) process.setChildProcessModifier([] { setpgid(0, 0); });
    process.start(command_.first(), command_.mid(1) + arguments, QIODevice::ReadOnly);
    if (!process.waitForStarted()) return {false, process.errorString().toStdString()};

    constexpr int milliseconds_between_looks = 20;
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(milliseconds_between_looks)) {
        if (cancel.stop_requested()) kill(-static_cast<pid_t>(process.processId()), SIGTERM);
    }
    return {process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0, process.readAll().toStdString()};
}

std::filesystem::path Toolchain::precompiled_header(const std::filesystem::path& headers) {
    return headers / (model_header + std::string(".gch"));
}

ToolResult Toolchain::precompile_header(const std::filesystem::path& headers, const std::filesystem::path& output,
                                        const std::stop_token& cancel) const {
    return run(flags_ + QStringList{"-I", argument(headers), "-x", "c++-header", argument(headers / model_header), "-o",
                                    argument(output)},
               {}, cancel);
}

QStringList Toolchain::flags_for(const Folders& folders) const {
    QStringList flags = flags_ + QStringList{"-iquote", ".", "-I", argument(folders.headers)};
    for (const std::filesystem::path& folder : folders.user_includes) flags << "-iquote" << argument(folder);
    return flags;
}

QStringList Toolchain::compile_flags(const Folders& folders, const std::string& unit,
                                     const std::filesystem::path& object) const {
    return flags_for(folders) << "-include" << argument(folders.headers / model_header) << "-c" << argument(unit)
                              << "-o" << argument(object);
}

ToolResult Toolchain::compile(const Folders& folders, const std::string& unit, const std::filesystem::path& object,
                              const std::stop_token& cancel) const {
    return run(compile_flags(folders, unit, object), folders.sources, cancel);
}

ToolResult Toolchain::compile_batch(const Folders& folders, const std::string& unit,
                                    const std::filesystem::path& object, const std::stop_token& cancel) const {
    QStringList flags = compile_flags(folders, unit, object) + words("-ffunction-sections -fdata-sections");
    // Or else g++ would inline less than in a class's own unit.
    if (!is_clang_) flags << "--param=large-unit-insns=1000000";
    return run(flags, folders.sources, cancel);
}

ToolResult Toolchain::preprocess(const Folders& folders, const std::string& unit, const std::stop_token& cancel) const {
    // With the macros, since the code that uses them is not in the unit.
    return run(flags_for(folders) + words("-E -P -dD") << argument(unit), folders.sources, cancel);
}

ToolResult Toolchain::link(const std::vector<std::filesystem::path>& objects, const std::vector<std::string>& bindings,
                           const std::filesystem::path& plugin, const std::stop_token& cancel) const {
    // Every class includes the prelude, whose functions need not be inline. And the plugin must call its own copies of
    // library templates, which have the assertions, not the worker's.
    QStringList arguments{"-shared", "-Wl,--allow-multiple-definition,-Bsymbolic-functions", "-o", argument(plugin)};
    if (sanitize_) arguments << "-fsanitize=address,undefined";
    if (!bindings.empty()) arguments << "-Wl,--gc-sections";
    for (const std::string& binding : bindings) arguments << "-Wl,--defsym=" + QString::fromStdString(binding);
    for (const std::filesystem::path& object : objects) arguments << argument(object);
    return run(arguments, {}, cancel);
}

std::filesystem::path Toolchain::runtime_library() const {
    if (!sanitize_) return {};
    const QString machine = QString::fromStdString(run({"-dumpmachine"}).output).section('-', 0, 0);
    const QString name = is_clang_ ? "libclang_rt.asan-" + machine + ".so" : "libasan.so";
    return trimmed(run({"-print-file-name=" + name}).output);
}

}  // namespace studio
