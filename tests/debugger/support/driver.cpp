#include "tests/debugger/support/driver.hpp"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <fstream>

#include "app/client/run_request.hpp"
#include "codegen/file/load.hpp"
#include "devs/observe/csv_writer.hpp"

namespace studio {
namespace {

template <class T>
T checked(const Answer<T>& answer) {
    if (!answer.error.empty()) throw std::runtime_error(answer.error);
    return answer.value;
}

}  // namespace

Debuggable::Debuggable(const std::string& file, std::size_t experiment, const Words& settings)
    : workspace(load_workspace(source_path(file)).workspace), request(request_for(workspace.main.project, experiment)) {
    const BuildResult built = build_plugin(workspace);
    if (!built.plugin) throw std::runtime_error(format_diagnostic(workspace, built.diagnostics.back()));
    plugin = built.plugin;
    request.records = true;
    for (const std::string& setting : settings) request.settings.model.settings.push_back(devs::parse_setting(setting));
}

Driver::Driver() {
    connect(this, &DebugSession::rows, [this](std::span<const char> bytes) {
        if (keeps_rows) row_bytes.append(bytes.data(), bytes.size());
    });
    connect(this, &DebugSession::rows_restarted, [this] { row_bytes.clear(); });
    connect(this, &DebugSession::traced,
            [this](const std::vector<devs::TraceRow>& rows) { trace.insert(trace.end(), rows.begin(), rows.end()); });
    connect(this, &DebugSession::trace_cut, [this](devs::Position from) {
        while (!trace.empty() && trace.back().position >= from) trace.pop_back();
    });
    connect(this, &DebugSession::printed, [this](const QByteArray& text) { output += text.toStdString(); });
    connect(this, &DebugSession::notice, [this](const QString& text) { notices.push_back(text.toStdString()); });
}

void Driver::wait_until(const std::function<bool()>& holds) {
    QTimer wake;
    wake.start(50);
    for (const QDeadlineTimer deadline(patience); !holds();) {
        if (const auto end = failure(); end && end->refusal) throw std::runtime_error(end->refusal->cause);
        if (deadline.hasExpired()) throw std::runtime_error("the session did not get there");
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

const DebugStatus& Driver::wait() {
    wait_until([this] { return !is_moving() && status().activity == Activity::paused; });
    return status();
}

const DebugStatus& Driver::open(const Debuggable& model) {
    load(model.plugin, model.request);
    return wait();
}

devs::ComponentView Driver::view(const std::string& component) {
    return checked(answer_to<devs::ComponentView>([&](auto reply) { inspect(component, reply); }));
}

std::string Driver::value(const std::string& variable) {
    return checked(answer_to<devs::VariableView>([&](auto reply) { unfold(variable, 0, 0, reply); })).text;
}

devs::DiagramState Driver::diagram_of(const std::string& coupled) {
    return checked(answer_to<devs::DiagramState>([&](auto reply) { diagram(coupled, reply); }));
}

std::string Driver::try_edit(const std::string& variable, const std::string& literal) {
    std::string error = answer_to<Done>([&](auto reply) { edit(variable, literal, reply); }).error;
    wait();
    return error;
}

std::string Driver::try_inject(const std::string& port, const std::string& literal) {
    std::string error = answer_to<Done>([&](auto reply) { inject(port, literal, reply); }).error;
    wait();
    return error;
}

Words Driver::try_breakpoints(const Words& conditions) {
    std::vector<devs::Breakpoint> breakpoints;
    for (const std::string& condition : conditions) breakpoints.push_back({condition});
    return checked(answer_to<Words>([&](auto reply) { set_breakpoints(breakpoints, reply); }));
}

Words Driver::try_observe(const Words& globs) {
    return checked(answer_to<Words>([&](auto reply) { observe(globs, reply); }));
}

std::string Driver::csv() const {
    const ScratchFolder folder;
    devs::CsvWriter writer(folder.path("rows.csv"));
    writer.write(row_bytes);
    writer.close();
    return file_text(folder.path("rows.csv"));
}

std::string Driver::trace_text() const {
    std::string text;
    for (const devs::TraceRow& row : trace) text += devs::trace_line(row) + '\n';
    return text;
}

std::vector<int> child_processes(int parent) {
    std::vector<int> children;
    for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
        std::ifstream status(entry.path() / "status");
        for (std::string word; status >> word && word != "PPid:";) {
        }
        if (int found = 0; status >> found && found == parent && !entry.is_symlink()) {
            children.push_back(std::stoi(entry.path().filename()));
        }
    }
    return children;
}

}  // namespace studio
