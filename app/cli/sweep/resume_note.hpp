#pragma once

#include <filesystem>

#include "app/sweep/sweep_run.hpp"

namespace studio {

// The file beside a sweep's CSV that says what its rows are runs of. Its functions throw
// std::runtime_error.
class ResumeNote {
public:
    ResumeNote(const std::string& csv, const SweepRun& sweep);

    // Whether the CSV has rows to go on from. Refuses those of another sweep.
    bool allows_resuming() const;
    // Refuses to start this very sweep anew over its own unfinished rows.
    void protect_unfinished() const;
    // Only beside a regular file.
    void write() const;
    // Replaces it with a hidden one that holds for the CSV only as it is now.
    void mark_complete() const;
    void remove() const;
    bool exists() const { return std::filesystem::exists(path_); }

private:
    bool has_regular_file() const;

    std::string csv_;
    std::string path_;
    std::string completed_path_;
    std::string text_;
};

}  // namespace studio
