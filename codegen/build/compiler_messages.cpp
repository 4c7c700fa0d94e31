#include "codegen/build/compiler_messages.hpp"

#include <QRegularExpression>
#include <algorithm>

#include "codegen/build/explanations.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

constexpr std::size_t most_notes = 3;

// One error or warning, with the lines around it that tell where it comes from.
struct CompilerMessage {
    Severity severity = Severity::error;
    std::string text;
    std::optional<LineMap::Match> own;           // if its own line is in a generated file
    std::vector<LineMap::Match> instantiations;  // the generated lines that led to it, innermost first
    std::vector<std::string> notes;
};

std::vector<CompilerMessage> split_log(const std::string& log, const LineMap& lines) {
    static const QRegularExpression located(
        R"(^(.+?):(\d+):(?:(\d+):)? +(?:(fatal error|error|warning|note): )?(.*)$)");
    static const QRegularExpression inlined(R"(^ +inlined from .* at (.+):(\d+):(\d+)[,:]$)");
    static const QRegularExpression flag(R"( \[-[Wf][^\]]*\]$)");
    const auto match_of = [&](const QRegularExpressionMatch& found) {
        return lines.find(found.captured(1).toStdString(), found.captured(2).toInt(), found.captured(3).toInt());
    };

    std::vector<CompilerMessage> messages;
    std::vector<LineMap::Match> before;  // g++ tells the way to a message before it, clang++ after it
    for (const QString& line : QString::fromStdString(log).split('\n')) {
        if (line.contains(": In ") || line.contains(": At global scope")) before.clear();
        QRegularExpressionMatch found = inlined.match(line);
        if (!found.hasMatch()) found = located.match(line);
        if (!found.hasMatch()) continue;
        const std::optional<LineMap::Match> match = match_of(found);
        const QString kind = found.captured(4);
        const std::string text = found.captured(5).remove(flag).toStdString();
        if (kind.isEmpty()) {
            if (match) before.push_back(*match);
        } else if (kind != "note") {
            messages.push_back({kind == "warning" ? Severity::warning : Severity::error, text, match, before});
        } else if (!messages.empty()) {
            const bool is_way = text.starts_with("in instantiation of") || text.starts_with("in expansion of macro");
            if (is_way && match) messages.back().instantiations.push_back(*match);
            if (!is_way && (!match || match->is_users_text)) messages.back().notes.push_back(text);
        }
    }
    return messages;
}

std::optional<LineMap::Match> blamed(const CompilerMessage& message) {
    if (message.own) return message.own;
    const auto& way = message.instantiations;
    const auto in_users_text =
        std::find_if(way.begin(), way.end(), [](const auto& match) { return match.is_users_text; });
    if (in_users_text != way.end()) return *in_users_text;
    return way.empty() ? std::nullopt : std::optional(way.front());
}

}  // namespace

Diagnostics read_compiler_messages(const std::string& log, bool failed, const Workspace& workspace,
                                   const LineMap& lines) {
    Diagnostics diagnostics;
    for (const CompilerMessage& message : split_log(log, lines)) {
        const std::optional<LineMap::Match> match = blamed(message);
        // The user can do nothing about a warning in a library or in generated code.
        if (message.severity == Severity::warning && !(message.own && message.own->is_users_text)) continue;

        Diagnostic diagnostic{message.severity, match ? match->place : Place{}};
        // One mistake often sets off several errors, and one in a header is reported for every class.
        const auto is_repeated = [&](const Diagnostic& earlier) {
            Place line = diagnostic.place;
            line.column = earlier.place.column;
            return earlier.severity == diagnostic.severity && earlier.place == line;
        };
        if (std::any_of(diagnostics.begin(), diagnostics.end(), is_repeated)) continue;

        const std::optional<std::string> explained = explain(message.text, diagnostic.place, workspace);
        diagnostic.message = explained.value_or(without_generated_names(message.text));
        for (std::size_t index = 0; !explained && index < std::min(message.notes.size(), most_notes); ++index) {
            diagnostic.detail += (index == 0 ? "  " : "\n  ") + without_generated_names(message.notes[index]);
        }
        diagnostics.push_back(std::move(diagnostic));
    }
    // A member with a wrong type does not exist, which sets off errors wherever it is used.
    const auto is_in_type = [](const Diagnostic& found) {
        return found.severity == Severity::error && found.place.field == "type";
    };
    if (const auto first = std::find_if(diagnostics.begin(), diagnostics.end(), is_in_type);
        first != diagnostics.end()) {
        diagnostics.erase(first + 1, diagnostics.end());
    }
    if (failed && !has_errors(diagnostics)) {
        diagnostics.push_back({.message = "the compiler failed", .detail = std::string(trimmed(log))});
    }
    return diagnostics;
}

}  // namespace studio
