#pragma once

#include <exception>
#include <functional>

#include "app/cli/commands.hpp"
#include "app/cli/plot_writer.hpp"
#include "app/client/worker_client.hpp"
#include "devs/observe/output_file.hpp"
#include "devs/observe/rows.hpp"

namespace studio {

// The files that a run's rows and trace go to. They are touched only once the model is accepted, and a failure of one
// stops the run.
class RunFiles {
public:
    // Throws std::runtime_error if two are the same, or if one is a model file.
    RunFiles(const RunArguments& arguments, const Workspace& workspace);

    bool wants_rows() const;
    bool uses_standard_output() const { return uses_standard_output_; }

    // Throws std::runtime_error if --plot cannot work.
    void prepare_plot(const Experiment& experiment);
    void follow(WorkerClient& client);
    // Throws what has failed.
    void close(double end_time);
    Diagnostics incomplete_plots() const { return plot_ ? plot_->incomplete_plots() : Diagnostics(); }

private:
    template <class Writer>
    void open(const std::string& path);
    void open_all(const std::vector<std::string>& data_files);
    void attempt(WorkerClient& client, devs::Callback<> work);

    const RunArguments& arguments_;
    bool uses_standard_output_ = false;
    std::vector<devs::RowSink> writers_;
    std::vector<std::function<void(double)>> closers_;
    std::optional<devs::OutputFile> trace_;
    std::optional<PlotWriter> plot_;
    std::exception_ptr failure_;
};

}  // namespace studio
