#include "app/simulator/export/row_export.hpp"

#include <QDeadlineTimer>
#include <QThreadPool>

#include "devs/observe/csv_writer.hpp"
#include "devs/observe/vcd_writer.hpp"
#include "devs/observe/wide_csv_writer.hpp"

namespace studio {
namespace {

constexpr std::uint64_t rows_at_once = 4096;

}  // namespace

RowExport::RowExport(std::shared_ptr<const Recording> recording, RowFormat format, QString path)
    : recording_(std::move(recording)),
      format_(format),
      path_(std::move(path)),
      draft_(path_ + ".XXXXXX"),
      row_count_(recording_->row_count()),
      end_(recording_->end()) {}

template <class Writer>
void RowExport::open() {
    if (!draft_.open()) throw std::runtime_error(draft_.errorString().toStdString());
    // A temporary file is its owner's alone, so the writer makes it anew, as any other file is made.
    const std::filesystem::path draft = draft_.fileName().toStdString();
    std::filesystem::remove(draft);
    const auto writer = std::make_shared<Writer>(draft);
    rows_.emplace([writer](std::span<const char> rows) { writer->write(rows); });
    close_ = [writer, end = end_] { writer->close(end); };
}

bool RowExport::write(std::chrono::milliseconds for_about) {
    if (!rows_ && format_ == RowFormat::long_csv) open<devs::CsvWriter>();
    if (!rows_ && format_ == RowFormat::wide_csv) open<devs::WideCsvWriter>();
    if (!rows_) open<devs::VcdWriter>();
    for (const QDeadlineTimer deadline(for_about); done_.row < row_count_;) {
        recording_->write_rows(done_, std::min(rows_at_once, row_count_ - done_.row), *rows_);
        if (recording_->has_lost_data()) throw std::runtime_error(recording_->error().toStdString());
        if (deadline.hasExpired()) return true;
    }
    if (!closed_.valid()) {
        // A VCD is formatted only now, which takes long.
        rows_->flush();
        const auto task = std::make_shared<std::packaged_task<void()>>(close_);
        closed_ = task->get_future();
        QThreadPool::globalInstance()->start([task] { (*task)(); });
    }
    if (closed_.wait_for(for_about) != std::future_status::ready) return true;
    closed_.get();
    std::filesystem::rename(draft_.fileName().toStdString(), std::filesystem::weakly_canonical(path_.toStdString()));
    return false;
}

bool RowExport::advance(std::chrono::milliseconds for_about) {
    try {
        if (write(for_about)) return true;
    } catch (const std::system_error& failure) {
        error_ = QString::fromStdString(failure.code().message());
    } catch (const std::runtime_error& failure) {
        error_ = failure.what();
    }
    if (!error_.isEmpty()) {
        error_ = QStringLiteral("Cannot export %1: %2.").arg(path_, error_);
    } else if (!recording_->error().isEmpty()) {
        error_ =
            QStringLiteral("%1 ends early, at time %2. %3.").arg(path_, QString::number(end_), recording_->error());
    }
    return false;
}

}  // namespace studio
