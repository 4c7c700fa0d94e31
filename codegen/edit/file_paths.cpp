#include "codegen/edit/file_paths.hpp"

#include <QRegularExpression>
#include <iomanip>
#include <set>
#include <sstream>

#include "codegen/project/cpp_code.hpp"
#include "codegen/project/snippets.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

namespace fs = std::filesystem;

// A path within a piece of text.
struct Mention {
    enum class Kind { data, start_of_data, header };  // the start is that of "day" + std::to_string(i) + ".csv"
    Kind kind;
    std::string_view spelling;  // in quotes, but for a bare value of a sweep
};
using Mentions = std::vector<Mention>;

std::string in_quotes(const std::string& path) { return (std::ostringstream() << std::quoted(path)).str(); }

// Empty if the spelling has escapes that only a compiler knows.
std::string path_in(std::string_view spelling) {
    std::string path(spelling);
    if (!spelling.starts_with('"')) return path;
    std::istringstream(path) >> std::quoted(path);
    return in_quotes(path) == spelling ? path : "";
}

bool is_on_disk(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

// Through the real folders, since `..` leaves a link's target. The file itself may stay a link.
std::string relative_to(const fs::path& folder, const fs::path& file) {
    std::error_code error;
    const fs::path way = fs::relative(file.parent_path(), folder, error);
    return error ? file : way == "." ? file.filename() : way / file.filename();
}

// The first tokens of the arguments by which code opens files.
std::vector<int> file_arguments(const Code& code) {
    std::vector<int> arguments;
    for (int k = 0; k < code.size(); ++k) {
        if (!code.is_any(k, {"project_path", "read_arrivals"})) continue;
        const int open = code[k + 1] == "<" ? code.closing_angle(k + 1) + 1 : k + 1;
        if (code[open] == "(") arguments.push_back(open + 1);
    }
    return arguments;
}

class DataSysparams {
public:
    explicit DataSysparams(const Workspace& workspace) : workspace_(workspace) {}

    bool contains(std::string_view class_name, std::string_view sysparam) {
        // A class that contains itself finds its own entry, still empty.
        const auto [entry, is_new] = known_.try_emplace(std::string(class_name));
        if (is_new) entry->second = find_in(workspace_.find_class(class_name));
        return entry->second.contains(std::string(sysparam));
    }

    // `line.orders[0].file`
    bool contains_path(std::string_view class_name, std::string_view path) {
        const std::size_t dot = path.find('.');
        if (dot == std::string_view::npos) return contains(class_name, path);
        const CoupledClass* coupled = workspace_.find_class(class_name).coupled;
        const Component* inner =
            coupled ? find_named(coupled->components, path.substr(0, path.find_first_of(".["))) : nullptr;
        return inner && contains_path(inner->class_name, path.substr(dot + 1));
    }

private:
    std::set<std::string> find_in(const ClassRef& model) {
        std::set<std::string> found;
        const auto take = [&](const Code& code, int k) {
            if (code[k] == "p" && code[k + 1] == ".") found.emplace(code[k + 2]);
        };
        if (model.atomic)
            for_each_snippet_of(*model.atomic, [&](SnippetKind, const Place&, const std::string& text) {
                const Code code(text);
                for (const int k : file_arguments(code)) take(code, k);
            });
        if (model.coupled)
            for (const Component& component : model.coupled->components)
                for (const Assignment& given : component.sysparams)
                    if (contains(component.class_name, given.name)) take(Code(given.value), 0);
        return found;
    }

    const Workspace& workspace_;
    std::map<std::string, std::set<std::string>> known_;
};

bool is_data_value(DataSysparams& sysparams, const Project& project, const Place& place) {
    constexpr std::string_view override_prefix = "sysparams.";
    if (place.section == Section::experiment)
        return sysparams.contains_path(find_named(project.experiments, place.owner)->model, place.field);
    const CoupledClass* coupled =
        place.section == Section::coupled ? find_named(project.coupleds, place.owner) : nullptr;
    const ModelClass* model =
        coupled ? static_cast<const ModelClass*>(coupled) : find_named(project.atomics, place.owner);
    if (model && place.key == "sysparams" && place.field == "value" && place.item < std::ssize(model->sysparams))
        return sysparams.contains(place.owner, model->sysparams[place.item].name);
    return coupled && place.field.starts_with(override_prefix) && place.item < std::ssize(coupled->components) &&
           sysparams.contains(coupled->components[place.item].class_name, place.field.substr(override_prefix.size()));
}

Mentions mentions_in_code(const std::string& text, bool is_data) {
    static const QRegularExpression include(R"(^#\s*include\s*")");
    const Code code(text);
    const std::vector<int> arguments = file_arguments(code);
    Mentions found;
    for (int k = 0; k < code.size(); ++k) {
        if (code.is(k, Token::Kind::directive) && include.match(QString::fromUtf8(code[k])).hasMatch()) {
            const std::string_view rest = code[k].substr(code[k].find('"'));
            found.push_back({Mention::Kind::header, rest.substr(0, rest.find('"', 1) + 1)});
        }
        if (!code.is(k, Token::Kind::literal) || !code[k].starts_with('"')) continue;
        const bool is_wrapped = code[k - 2] == "string";
        if (std::ranges::count(arguments, k) == 0 && !(is_data && (is_wrapped || code.is_any(k - 1, {"", "?", ":"}))))
            continue;
        const bool goes_on = code[k + (is_wrapped ? 2 : 1)] == "+" || code.is(k + 1, Token::Kind::literal);
        found.push_back({goes_on ? Mention::Kind::start_of_data : Mention::Kind::data, code[k]});
    }
    return found;
}

Mentions mentions_in_list(std::string_view text) {
    Mentions found;
    bool quoted = false;
    for (std::size_t begin = 0, at = 0; at <= text.size(); ++at) {
        if (at < text.size() && text[at] == '"' && (at == 0 || text[at - 1] != '\\')) quoted = !quoted;
        if (at < text.size() && (quoted || text[at] != ',')) continue;
        found.push_back({Mention::Kind::data, trimmed(text.substr(begin, at - begin))});
        begin = at + 1;
    }
    return found;
}

// Calls visit(place, text, mentions).
template <class AnyProject, class Visit>
void for_each_mention(const Workspace& workspace, AnyProject& project, const Visit& visit) {
    DataSysparams sysparams(workspace);
    for_each_snippet(project, [&](SnippetKind, const Place& place, auto& text) {
        if (text.find('"') != std::string::npos)
            visit(place, text, mentions_in_code(text, is_data_value(sysparams, project, place)));
    });
    for (auto& experiment : project.experiments) {
        Place place{.section = Section::experiment, .owner = experiment.name, .key = "vary"};
        for (auto& varied : experiment.sweep.vary) {
            ++place.item;
            if (sysparams.contains_path(experiment.model, varied.name))
                visit(place, varied.value, mentions_in_list(varied.value));
        }
    }
}

struct DataFile {
    fs::path path;
    Place place;
};

std::vector<DataFile> named_data_files(const Workspace& workspace) {
    const fs::path folder = workspace.data_folder();
    std::vector<DataFile> named;
    for (const ModelFile* file : workspace.files()) {
        if (file->built_in) continue;
        for_each_mention(workspace, file->project, [&](Place place, const std::string&, const Mentions& mentions) {
            // An import brings no experiments.
            if (place.section == Section::experiment && file != &workspace.main) return;
            place.file = workspace.place_file(*file);
            for (const Mention& mention : mentions) {
                const std::string path = path_in(mention.spelling);
                if (mention.kind == Mention::Kind::data && !path.empty()) named.push_back({folder / path, place});
            }
        });
    }
    return named;
}

}  // namespace

bool names_data_file(const Workspace& workspace, std::string_view class_name, std::string_view sysparam) {
    return DataSysparams(workspace).contains(class_name, sysparam);
}

std::string path_from_project(const Workspace& workspace, const fs::path& file) {
    return workspace.main.path.empty() ? file.string() : relative_to(workspace.data_folder(), file);
}

std::string path_literal(const Workspace& workspace, const fs::path& file) {
    return in_quotes(path_from_project(workspace, file));
}

Project relocated(const Workspace& workspace, const fs::path& folder) {
    Project project = workspace.main.project;
    const bool is_new = workspace.main.path.empty();
    const fs::path home = is_new ? fs::current_path() : workspace.data_folder();
    if (!is_new && home == folder) return project;
    // Whoever writes an absolute path into a file that has a folder means it.
    const auto stays = [&](const fs::path& path) { return path.empty() || (path.is_absolute() && !is_new); };
    for (std::string& import : project.imports)
        if (!stays(import)) import = relative_to(folder, home / import);

    for_each_mention(workspace, project, [&](const Place&, std::string& text, const Mentions& mentions) {
        std::string rewritten = text;
        // NOLINTNEXTLINE(modernize-loop-convert): clang 14 cannot compile std::views
        for (auto mention = mentions.rbegin(); mention != mentions.rend(); ++mention) {
            const fs::path path = path_in(mention->spelling);
            const bool is_header = mention->kind == Mention::Kind::header;
            if (stays(path) || (is_new && !is_header && !workspace.origin.empty() && path.is_relative())) continue;
            const fs::path file = home / path;
            if (!is_on_disk(mention->kind == Mention::Kind::start_of_data ? file.parent_path() : file)) continue;
            if (const std::string moved = relative_to(folder, file); moved != path)
                rewritten.replace(mention->spelling.data() - text.data(), mention->spelling.size(), in_quotes(moved));
        }
        text = std::move(rewritten);
    });
    return project;
}

Diagnostics missing_data_files(const Workspace& workspace) {
    Diagnostics missing;
    for (const auto& [path, place] : named_data_files(workspace))
        if (!is_on_disk(path))
            missing.push_back({Severity::warning, place, "There is no file " + path.lexically_normal().string() + "."});
    return missing;
}

bool reads_data_file(const Workspace& workspace, const fs::path& file) {
    std::error_code ignored;
    return std::ranges::any_of(named_data_files(workspace),
                               [&](const DataFile& data) { return fs::equivalent(data.path, file, ignored); });
}

}  // namespace studio
