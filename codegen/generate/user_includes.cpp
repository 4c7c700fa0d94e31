#include "codegen/generate/user_includes.hpp"

#include <fmt/format.h>

#include <QRegularExpression>
#include <algorithm>

#include "codegen/generate/generators.hpp"
#include "codegen/project/hidden_code.hpp"
#include "codegen/project/snippets.hpp"

namespace studio {
namespace {

void refuse_ambiguous(const std::string& header, const std::vector<std::filesystem::path>& folders) {
    if (header == types_header) {
        throw std::runtime_error(fmt::format("the header {} has the name of a generated file; rename it", header));
    }
    std::filesystem::path first;
    for (const std::filesystem::path& folder : folders) {
        const std::filesystem::path path = folder / header;
        if (!std::filesystem::exists(path)) continue;
        if (first.empty()) first = path;
        if (!std::filesystem::equivalent(first, path)) {
            throw std::runtime_error(
                fmt::format("#include \"{}\" could mean {} or {}; rename one", header, first.string(), path.string()));
        }
    }
}

}  // namespace

UserIncludes user_includes(const Workspace& workspace) {
    static const QRegularExpression include(R"re(^#\s*include\s*"([^"]*)")re");
    UserIncludes found;
    bool has_own_header = false;
    std::vector<std::string> quoted;
    for (const ModelFile* file : workspace.files()) {
        const std::size_t known = quoted.size();
        for_each_snippet(file->project, [&](SnippetKind, const Place&, const std::string& text) {
            if (file->built_in || text.find('#') == std::string::npos) return;
            for (const Token& token : tokenize(text)) {
                if (token.kind != Token::Kind::directive) continue;
                found.directives.append(token.text).push_back('\n');
                const QRegularExpressionMatch match = include.match(QString::fromUtf8(token.text));
                has_own_header |= includes_own_header(token);
                if (match.hasMatch()) quoted.push_back(match.captured(1).toStdString());
            }
        });
        if (quoted.size() > known) {
            found.folders.push_back(
                std::filesystem::absolute(file->path.empty() ? "untitled" : file->path).parent_path());
        }
    }
    for (const std::string& header : quoted) refuse_ambiguous(header, found.folders);
    if (!has_own_header) found.directives.clear();
    return found;
}

}  // namespace studio
