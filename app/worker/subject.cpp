#include "app/worker/subject.hpp"

#include <cxxabi.h>
#include <dlfcn.h>

#include <cstdio>
#include <cstdlib>
#include <memory>

#include "app/worker/crash_guard.hpp"

namespace studio {
namespace {

constexpr std::size_t bytes_of_trace_frame = std::size_t{64} << 10;

std::string why_not_loaded() {
    std::string cause = dlerror();
    const std::string marker = "undefined symbol: ";
    const std::size_t found = cause.find(marker);
    if (found == std::string::npos) return "cannot load the compiled model: " + cause;
    const std::string symbol = cause.substr(found + marker.size());
    const std::unique_ptr<char, void (*)(void*)> name(abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr),
                                                      std::free);
    return (name ? name.get() : symbol) + " is declared and used, but defined nowhere";
}

devs::Root load_root(const LoadRequest& request) {
    void* const plugin = dlopen(request.plugin.c_str(), RTLD_NOW);
    const auto* const roots = static_cast<const devs::Root*>(plugin ? dlsym(plugin, "devs_roots") : nullptr);
    if (roots == nullptr) throw devs::Refusal(why_not_loaded());
    for (std::size_t index = 0; index <= request.experiment; ++index) {
        if (roots[index] == nullptr) throw devs::Refusal("the compiled model lacks this experiment");
    }
    return roots[request.experiment];
}

}  // namespace

Subject::Subject(const Channel& channel, const LoadRequest& request)
    : channel_(channel),
      prints_trace_(request.prints_trace),
      run(load_root(request), request.settings,
          request.records ? devs::RowSink([this](std::span<const char> rows) { send_rows(rows); }) : nullptr),
      debuggee(run, [this](const devs::TraceRow& row) { on_trace ? on_trace(row) : trace(row); }) {
    report_crashes_of(this);
}

Subject::~Subject() { report_crashes_of(nullptr); }

void Subject::send_rows(std::span<const char> rows) const {
    if (sends_rows) channel_.send(FrameType::rows, {rows.data(), rows.size()});
}

void Subject::trace(const devs::TraceRow& row) {
    if (prints_trace_) {
        std::puts(devs::trace_line(row).c_str());
        return;
    }
    wire::Writer{trace_}(row);
    whole_trace_rows_ = trace_.size();
    if (trace_.size() >= bytes_of_trace_frame) flush_trace();
}

void Subject::flush_trace() {
    if (whole_trace_rows_ > 0) channel_.send(FrameType::traced, {trace_.data(), std::exchange(whole_trace_rows_, 0)});
    trace_.clear();
}

void Subject::flush() {
    run.flush();
    flush_trace();
}

}  // namespace studio
