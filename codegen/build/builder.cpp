#include "codegen/build/builder.hpp"

#include <QThread>
#include <algorithm>
#include <atomic>
#include <future>
#include <map>
#include <set>

#include "codegen/build/cache.hpp"
#include "codegen/build/compiler_messages.hpp"
#include "codegen/build/toolchain.hpp"
#include "codegen/check/check.hpp"
#include "codegen/facts.hpp"
#include "codegen/generate/sources.hpp"

namespace studio {
namespace {

const std::vector<SourceFile>& model_headers() {
    static const std::vector<SourceFile> headers = [] {
        std::vector<SourceFile> files = engine_sources();
        std::erase_if(files, [](const SourceFile& file) {
            return file.is_unit() || !(file.name.starts_with("devs/model") || file.name.starts_with("devs/blocks"));
        });
        return files;
    }();
    return headers;
}

class PluginBuild {
public:
    PluginBuild(const Workspace& workspace, const UserIncludes& includes, const BuildOptions& options)
        : workspace_(workspace),
          options_(options),
          toolchain_(options.sanitize),
          sources_(model_sources(workspace, includes, workspace.data_folder())) {
        std::vector<std::string_view> texts{product_version(), toolchain_.identity()};
        for (const SourceFile& header : model_headers()) texts.emplace_back(header.text);
        headers_name_ = cache_key(texts);
        for (const SourceFile& file : sources_) {
            by_name_[file.name] = &file;
            lines_->add(file.name, file.anchors);
        }
        folders_.user_includes = includes.folders;
        // Only the preprocessor knows what is in the user's own headers.
        if (!includes.directives.empty()) {
            write_folders();
            write_sources({{"directives.cpp", includes.directives}}, folders_.sources);
            user_headers_key_ = cache_key({toolchain_.preprocess(folders_, "directives.cpp", options_.cancel).output});
        }
    }

    void run(BuildResult& result) {
        std::vector<std::string_view> objects;
        for (const SourceFile& file : sources_) {
            // The sanitizer has to see all the code that shares containers.
            if (file.is_unit() && (options_.sanitize || !file.is_in_worker))
                units_.push_back({&file, object_name(file)});
        }
        for (const Unit& unit : units_) objects.emplace_back(unit.object);
        const std::string plugin = cache_key(objects) + ".so";

        std::string log;
        bool ok = cache_.has(plugin);
        if (ok) {
            log = cache_.log(plugin);
        } else {
            result.compiled = compile_missing_units();
            for (const Unit& unit : units_) log += unit.result.output;
            ok = std::all_of(units_.begin(), units_.end(), [](const Unit& unit) { return unit.result.ok; }) &&
                 link(plugin, log);
            cache_.trim();
        }
        if (options_.cancel.stop_requested()) return;

        const Diagnostics said = read_compiler_messages(log, !ok, workspace_, *lines_);
        result.diagnostics.insert(result.diagnostics.end(), said.begin(), said.end());
        if (ok) result.plugin = {cache_.path(plugin), toolchain_.runtime_library(), lines_};
    }

private:
    struct Unit {
        const SourceFile* source;
        std::string object;
        ToolResult result;
    };

    void add_with_includes(const SourceFile& file, std::set<std::string>& names) const {
        if (!names.insert(file.name).second) return;
        for (const std::string& name : file.includes) add_with_includes(*by_name_.at(name), names);
    }

    std::string object_name(const SourceFile& unit) {
        std::set<std::string> names;
        add_with_includes(unit, names);
        std::vector<std::string_view> texts{headers_name_, user_headers_key_, unit.name};
        for (const std::string& name : names) texts.emplace_back(by_name_.at(name)->text);
        return cache_key(texts) + ".o";
    }

    void write_folders() {
        if (!folders_.sources.empty()) return;
        folders_.sources = cache_.scratch() / "model";
        folders_.headers = cache_.path(headers_name_);
        write_sources(sources_, folders_.sources);
        for (const SourceFile& header : model_headers())
            cache_.keep_text(headers_name_ + '/' + header.name, header.text);
    }

    int compile_missing_units() {
        write_folders();
        std::vector<std::function<void()>> jobs;
        for (Unit& unit : units_) {
            if (cache_.has(unit.object)) {
                unit.result = {true, cache_.log(unit.object)};
            } else {
                jobs.emplace_back([this, &unit] { compile(unit); });
            }
        }
        const int compiled = static_cast<int>(jobs.size());
        // The other cores do not wait for it; they take the header as soon as it is there.
        if (const std::string header = Toolchain::precompiled_header(headers_name_);
            !jobs.empty() && !cache_.has(header)) {
            std::filesystem::remove(cache_.path(header));
            jobs.insert(jobs.begin(), [this, header] { precompile_header(header); });
        }
        run_jobs(jobs);
        return compiled;
    }

    void run_jobs(const std::vector<std::function<void()>>& jobs) const {
        const int total = static_cast<int>(jobs.size());
        std::atomic<int> started = 0;
        std::atomic<int> done = 0;
        const auto work = [&] {
            for (int job = started++; job < total && !options_.cancel.stop_requested(); job = started++) {
                jobs[static_cast<std::size_t>(job)]();
                if (options_.progress) options_.progress(++done, total);
            }
        };
        if (options_.progress) options_.progress(0, total);
        std::vector<std::future<void>> workers(static_cast<std::size_t>(std::min(total, QThread::idealThreadCount())));
        for (std::future<void>& worker : workers) worker = std::async(std::launch::async, work);
        for (std::future<void>& worker : workers) worker.get();
    }

    void precompile_header(const std::string& name) {
        const std::filesystem::path made = cache_.scratch() / "model.gch";
        if (toolchain_.precompile_header(folders_.headers, made, options_.cancel).ok) cache_.store(made, name);
    }

    void compile(Unit& unit) {
        const std::filesystem::path made = cache_.scratch() / unit.object;
        unit.result = toolchain_.compile(folders_, unit.source->name, made, options_.cancel);
        if (unit.result.ok) cache_.store(made, unit.object, unit.result.output);
    }

    bool link(const std::string& plugin, std::string& log) {
        std::vector<std::filesystem::path> objects;
        objects.reserve(units_.size());
        for (const Unit& unit : units_) objects.push_back(cache_.path(unit.object));
        const std::filesystem::path made = cache_.scratch() / plugin;
        const ToolResult linked = toolchain_.link(objects, made, options_.cancel);
        if (linked.ok) cache_.store(made, plugin, log);
        if (!linked.ok) log = linked.output;
        return linked.ok;
    }

    const Workspace& workspace_;
    const BuildOptions& options_;
    const Toolchain toolchain_;
    const std::vector<SourceFile> sources_;
    const std::shared_ptr<LineMap> lines_ = std::make_shared<LineMap>();
    std::map<std::string, const SourceFile*> by_name_;
    Cache cache_;
    std::string headers_name_;
    std::string user_headers_key_;
    Toolchain::Folders folders_;
    std::vector<Unit> units_;
};

}  // namespace

BuildResult build_plugin(const Workspace& workspace, const BuildOptions& options) {
    BuildResult result{.diagnostics = check(workspace)};
    if (has_errors(result.diagnostics)) return result;
    try {
        PluginBuild(workspace, user_includes(workspace), options).run(result);
    } catch (const std::runtime_error& problem) {
        result.diagnostics.push_back({.message = problem.what()});
    }
    return result;
}

}  // namespace studio
