#include "app/modeler/session/live_build.hpp"

#include <set>

#include "app/modeler/document/document.hpp"
#include "codegen/check/check.hpp"
#include "codegen/edit/file_paths.hpp"

namespace studio {
namespace {

constexpr int check_delay_milliseconds = 120;
constexpr int compile_delay_milliseconds = 600;

Diagnostics check_with_files(const Workspace& workspace) {
    Diagnostics found = check(workspace);
    std::ranges::move(missing_data_files(workspace), std::back_inserter(found));
    return found;
}

Diagnostics without(Diagnostics diagnostics, const Diagnostics& known) {
    std::set<std::pair<Place, std::string>> seen;
    for (const Diagnostic& diagnostic : known) seen.emplace(diagnostic.place, diagnostic.message);
    std::erase_if(diagnostics, [&](const Diagnostic& diagnostic) {
        return seen.contains({diagnostic.place, diagnostic.message});
    });
    return diagnostics;
}

}  // namespace

LiveBuild::LiveBuild(Document& document, QObject* parent) : QObject(parent), document_(document) {
    checker_.setMaxThreadCount(1);
    compiler_.setMaxThreadCount(1);
    check_timer_.setSingleShot(true);
    compile_timer_.setSingleShot(true);
    connect(&check_timer_, &QTimer::timeout, this, &LiveBuild::start_check);
    connect(&compile_timer_, &QTimer::timeout, this, &LiveBuild::start_compile);
    connect(&document, &Document::changed, this, &LiveBuild::follow);
}

LiveBuild::~LiveBuild() {
    stop_.request_stop();
    checker_.waitForDone();
    compiler_.waitForDone();
}

void LiveBuild::follow(const Change& change) {
    if (!change.behaviour && !change.everything) return;
    if (change.opened) {
        armed_ = requested_ = false;
        structural_.clear();
    }
    armed_ |= change.behaviour && !change.from_disk;
    // What the compiler said stays until it speaks again, unless it may now point at something else.
    if (change.outline) {
        from_compiler_.clear();
        publish();
    }
    start_over();
}

void LiveBuild::start_over() {
    abandon();
    check_timer_.start(check_delay_milliseconds);
    if (armed_) compile_timer_.start(compile_delay_milliseconds);
    set_state(armed_ ? State::building : State::not_built);
}

void LiveBuild::abandon() {
    stop_.request_stop();
    stop_ = {};
    snapshot_.reset();
    compile_timer_.stop();
}

void LiveBuild::build() {
    armed_ = requested_ = true;
    const bool running = state_ == State::building && !compile_timer_.isActive();
    set_state(State::building);
    if (!running) start_compile();
}

void LiveBuild::cancel() {
    abandon();
    requested_ = false;
    check_timer_.start(0);
    set_state(State::not_built);
}

void LiveBuild::set_sanitize(bool sanitize) {
    if (std::exchange(sanitize_, sanitize) != sanitize) start_over();
}

std::shared_ptr<const Workspace> LiveBuild::snapshot() {
    if (!snapshot_) snapshot_ = std::make_shared<const Workspace>(document_.workspace());
    return snapshot_;
}

void LiveBuild::post(const std::stop_token& token, std::function<void()> work) {
    const auto if_current = [token, work = std::move(work)] {
        if (!token.stop_requested()) work();
    };
    QMetaObject::invokeMethod(this, if_current, Qt::QueuedConnection);
}

void LiveBuild::start_check() {
    checker_.start([this, workspace = snapshot(), token = stop_.get_token()] {
        if (token.stop_requested()) return;
        post(token, [this, found = check_with_files(*workspace)] {
            structural_ = found;
            publish();
        });
    });
}

void LiveBuild::start_compile() {
    compile_timer_.stop();
    // Without an import, a class of the model base could silently stand in for the one that was meant.
    const bool complete = !has_errors(document_.import_problems());
    compiler_.start([this, workspace = snapshot(), token = stop_.get_token(), sanitize = sanitize_, complete] {
        if (token.stop_requested()) return;
        const auto progress = [&](int done, int total) {
            post(token, [this, done, total] { emit progressed(done, total); });
        };
        BuildResult result;
        if (complete) result = build_plugin(*workspace, {sanitize, token, progress});
        const Diagnostics structural = check_with_files(*workspace);
        result.diagnostics = without(std::move(result.diagnostics), structural);
        post(token, [this, structural, result] {
            structural_ = structural;
            compiled(result);
        });
    });
}

void LiveBuild::compiled(const BuildResult& result) {
    from_compiler_ = result.diagnostics;
    publish();
    const bool requested = std::exchange(requested_, false);
    set_state(result.plugin ? State::built : State::failed);
    if (requested) emit finished(result.plugin);
}

void LiveBuild::publish() {
    Diagnostics all = document_.import_problems();
    all.insert(all.end(), structural_.begin(), structural_.end());
    all.insert(all.end(), from_compiler_.begin(), from_compiler_.end());
    std::stable_partition(all.begin(), all.end(),
                          [](const Diagnostic& diagnostic) { return diagnostic.severity == Severity::error; });
    if (all == diagnostics_) return;
    diagnostics_ = std::move(all);
    emit diagnostics_changed();
}

void LiveBuild::set_state(State state) {
    state_ = state;
    emit state_changed();
}

}  // namespace studio
