#include "app/cli/run_files.hpp"

#include "app/cli/outputs.hpp"
#include "devs/observe/csv_writer.hpp"
#include "devs/observe/vcd_writer.hpp"
#include "devs/observe/wide_csv_writer.hpp"

namespace studio {

RunFiles::RunFiles(const RunArguments& arguments, const Workspace& workspace)
    : arguments_(arguments),
      uses_standard_output_(check_outputs(outputs_of(arguments), workspace) && !arguments.json) {}

bool RunFiles::wants_rows() const {
    return !arguments_.csv.empty() || !arguments_.wide_csv.empty() || !arguments_.vcd.empty() ||
           !arguments_.plot.empty();
}

void RunFiles::prepare_plot(const Experiment& experiment) {
    if (arguments_.plot.empty()) return;
    plot_.emplace(arguments_.plot, experiment);
    writers_.emplace_back([this](std::span<const char> rows) { plot_->write(rows); });
}

template <class Writer>
void RunFiles::open(const std::string& path) {
    if (path.empty()) return;
    const auto writer = std::make_shared<Writer>(path);
    writers_.emplace_back([writer](std::span<const char> rows) { writer->write(rows); });
    closers_.emplace_back([writer](double end_time) { writer->close(end_time); });
}

void RunFiles::open_all(const std::vector<std::string>& data_files) {
    for (const std::string& file : data_files) protect_data_file(outputs_of(arguments_), file);
    open<devs::CsvWriter>(arguments_.csv);
    open<devs::WideCsvWriter>(arguments_.wide_csv);
    open<devs::VcdWriter>(arguments_.vcd);
    if (!arguments_.trace.empty()) trace_.emplace(arguments_.trace);
    if (plot_) closers_.emplace_back([this](double end_time) { plot_->close(end_time); });
}

void RunFiles::follow(WorkerClient& client) {
    QObject::connect(&client, &WorkerClient::built, [&](const std::vector<std::string>& data_files) {
        attempt(client, [&] { open_all(data_files); });
    });
    QObject::connect(&client, &WorkerClient::rows, [&](std::span<const char> rows) {
        for (const devs::RowSink& write : writers_) attempt(client, [&] { write(rows); });
    });
    QObject::connect(&client, &WorkerClient::traced, [&](const std::vector<devs::TraceRow>& rows) {
        if (!trace_) return;
        for (const devs::TraceRow& row : rows) attempt(client, [&] { trace_->write(devs::trace_line(row) + '\n'); });
    });
}

// An exception must not pass through the event loop.
void RunFiles::attempt(WorkerClient& client, devs::Callback<> work) {
    try {
        if (!failure_) work();
    } catch (const std::runtime_error&) {
        failure_ = std::current_exception();
        client.stop();
    }
}

void RunFiles::close(double end_time) {
    if (failure_) std::rethrow_exception(failure_);
    for (const auto& close : closers_) close(end_time);
    if (trace_) trace_->close();
}

}  // namespace studio
