#pragma once

#include <QTemporaryFile>
#include <functional>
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
    int percent() const { return pieces_ == 0 ? 100 : static_cast<int>(100 * done_ / pieces_); }
    // Empty if all is well.
    const QString& error() const { return error_; }

private:
    template <class Writer>
    void open();

    std::shared_ptr<const Recording> recording_;
    RowFormat format_;
    QString path_;
    QTemporaryFile draft_;
    std::function<void(std::span<const char>)> write_;
    std::function<void()> close_;
    std::uint64_t pieces_;
    std::uint64_t done_ = 0;
    double end_;
    QString error_;
};

}  // namespace studio
