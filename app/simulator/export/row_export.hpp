#pragma once

#include <QTemporaryFile>
#include <future>
#include <memory>

#include "app/simulator/data/recording.hpp"

namespace studio {

enum class RowFormat { long_csv, wide_csv, vcd };

// Writes what a run has recorded so far, a little at a time. A file that was there stays whole until all is written.
class RowExport {
public:
    RowExport(std::shared_ptr<const Recording> recording, RowFormat format, QString path);

    // Returns whether there is more to do.
    bool advance(std::chrono::milliseconds for_about);
    int percent() const { return row_count_ == 0 ? 100 : static_cast<int>(100 * done_.row / row_count_); }
    // For the user; empty if all is well.
    const QString& error() const { return error_; }

private:
    template <class Writer>
    void open();
    bool write(std::chrono::milliseconds for_about);

    std::shared_ptr<const Recording> recording_;
    RowFormat format_;
    QString path_;
    QTemporaryFile draft_;
    std::optional<devs::RowWriter> rows_;
    std::function<void()> close_;
    std::future<void> closed_;
    std::uint64_t row_count_;
    Recording::Bookmark done_;
    double end_;
    QString error_;
};

}  // namespace studio
