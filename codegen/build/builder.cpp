#include "codegen/build/builder.hpp"

#include <QThread>
#include <algorithm>
#include <atomic>
#include <future>
#include <map>
#include <set>

#include "codegen/build/batch.hpp"
#include "codegen/build/cache.hpp"
#include "codegen/build/compiler_messages.hpp"
#include "codegen/build/toolchain.hpp"
#include "codegen/check/check.hpp"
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
          sources_(model_sources(workspace, includes)) {
        std::vector<std::string_view> texts{"DEVS Studio " DEVS_VERSION, toolchain_.identity()};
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
        std::vector<std::string_view> keys;
        for (const SourceFile& file : sources_) {
            // The sanitizer has to see all the code that shares containers.
            if (file.is_unit() && (options_.sanitize || !file.is_in_worker)) units_.push_back({&file, key_of(file)});
        }
        for (const Unit& unit : units_) keys.emplace_back(unit.key);
        const std::string plugin = cache_key(keys) + ".so";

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
        std::string key;
        ToolResult result;
        std::string batch;  // the object that has it among others, unless it has its own

        std::string own_object() const { return key + ".o"; }
        // The cache's note of its batch, which stands in the note's log.
        std::string batch_note() const { return key + ".batch"; }
    };

    void add_with_includes(const SourceFile& file, std::set<std::string>& names) const {
        if (!names.insert(file.name).second) return;
        for (const std::string& name : file.includes) add_with_includes(*by_name_.at(name), names);
    }

    std::string key_of(const SourceFile& unit) {
        std::set<std::string> names;
        add_with_includes(unit, names);
        std::vector<std::string_view> texts{headers_name_, user_headers_key_, unit.name};
        for (const std::string& name : names) texts.emplace_back(by_name_.at(name)->text);
        return cache_key(texts);
    }

    void write_folders() {
        if (!folders_.sources.empty()) return;
        folders_.sources = cache_.scratch() / "model";
        folders_.headers = cache_.path(headers_name_);
        write_sources(sources_, folders_.sources);
        for (const SourceFile& header : model_headers())
            cache_.keep_text(headers_name_ + '/' + header.name, header.text);
    }

    std::vector<Unit*> missing_units() {
        std::vector<Unit*> missing;
        std::set<std::string> sound_batches;
        for (Unit& unit : units_) {
            if (cache_.has(unit.own_object())) {
                unit.result = {true, cache_.log(unit.own_object())};
                continue;
            }
            const std::string batch = cache_.has(unit.batch_note()) ? cache_.log(unit.batch_note()) : "";
            if (!batch.empty() && (sound_batches.contains(batch) || cache_.has(batch))) {
                unit.batch = *sound_batches.insert(batch).first;
                unit.result.ok = true;
            } else {
                missing.push_back(&unit);
            }
        }
        return missing;
    }

    std::vector<std::function<void()>> jobs_for(const std::vector<Unit*>& missing) {
        std::vector<Unit*> together;
        // The sanitizer's reports name the classes. And a static variable would be shared by whichever are together.
        const bool may_batch = missing.size() > 1 && !options_.sanitize && !may_have_mutable_globals(workspace_);
        std::ranges::copy_if(missing, std::back_inserter(together),
                             [&](const Unit* unit) { return may_batch && unit->source->batch_class; });
        const std::size_t size = batch_size(together.size(), static_cast<std::size_t>(QThread::idealThreadCount()));
        std::vector<std::function<void()>> jobs;
        for (std::size_t first = 0; size > 1 && first < together.size(); first += size) {
            const auto part = std::span(together).subspan(first, std::min(size, together.size() - first));
            jobs.emplace_back([this, units = std::vector(part.begin(), part.end())] { compile_together(units); });
        }
        for (Unit* unit : missing) {
            if (size == 1 || !unit->source->batch_class) jobs.emplace_back([this, unit] { compile(*unit); });
        }
        return jobs;
    }

    int compile_missing_units() {
        write_folders();
        const std::vector<Unit*> missing = missing_units();
        std::vector<std::function<void()>> jobs = jobs_for(missing);
        // The other cores do not wait for it; they take the header as soon as it is there.
        if (const std::string header = Toolchain::precompiled_header(headers_name_);
            !jobs.empty() && !cache_.has(header)) {
            std::filesystem::remove(cache_.path(header));
            jobs.insert(jobs.begin(), [this, header] { precompile_header(header); });
        }
        run_jobs(jobs);
        return static_cast<int>(missing.size());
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
        const std::filesystem::path made = cache_.scratch() / unit.own_object();
        unit.result = toolchain_.compile(folders_, unit.source->name, made, options_.cancel);
        if (unit.result.ok) cache_.store(made, unit.own_object(), unit.result.output);
    }

    BatchMember member_of(const Unit& unit) const {
        return {by_name_.at(unit.source->includes.back()), unit.source, unit.key};
    }

    void compile_together(const std::vector<Unit*>& units) {
        std::vector<BatchMember> members;
        members.reserve(units.size());
        for (const Unit* unit : units) members.push_back(member_of(*unit));
        const SourceFile source = batch_source(members);
        write_sources({source}, folders_.sources);
        const std::string batch = source.name + ".o";
        const std::filesystem::path made = cache_.scratch() / batch;
        const ToolResult result = toolchain_.compile_batch(folders_, source.name, made, options_.cancel);
        // A message is kept with its class, so it has to come from the class's own unit.
        if (!result.ok || !result.output.empty()) {
            for (Unit* unit : units)
                if (!options_.cancel.stop_requested()) compile(*unit);
            return;
        }
        cache_.store(made, batch);
        for (Unit* unit : units) {
            write_sources({{unit->batch_note(), unit->key}}, cache_.scratch());
            cache_.store(cache_.scratch() / unit->batch_note(), unit->batch_note(), batch);
            unit->batch = batch;
            unit->result.ok = true;
        }
    }

    bool link(const std::string& plugin, std::string& log) {
        std::vector<std::filesystem::path> objects;
        std::vector<std::string> bindings;
        std::set<std::string> batches;
        for (const Unit& unit : units_) {
            if (unit.batch.empty()) {
                objects.push_back(cache_.path(unit.own_object()));
            } else {
                bindings.push_back(batch_binding(member_of(unit)));
                if (batches.insert(unit.batch).second) objects.push_back(cache_.path(unit.batch));
            }
        }
        const std::filesystem::path made = cache_.scratch() / plugin;
        const ToolResult linked = toolchain_.link(objects, bindings, made, options_.cancel);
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
