#include "app/simulator/export/row_export.hpp"

#include <QDeadlineTimer>

#include "devs/observe/csv_writer.hpp"
#include "devs/observe/vcd_writer.hpp"
#include "devs/observe/wide_csv_writer.hpp"

namespace studio {

RowExport::RowExport(std::shared_ptr<const Recording> recording, RowFormat format, QString path)
    : recording_(std::move(recording)),
      format_(format),
      path_(std::move(path)),
      draft_(path_ + ".XXXXXX"),
      pieces_(recording_->piece_count()),
      end_(recording_->end()) {}

template <class Writer>
void RowExport::open() {
    if (!draft_.open()) throw std::runtime_error(draft_.errorString().toStdString());
    // A temporary file is its owner's alone, so the writer makes it anew, as any other file is made.
    const std::filesystem::path draft = draft_.fileName().toStdString();
    std::filesystem::remove(draft);
    const auto writer = std::make_shared<Writer>(draft);
    write_ = [writer](std::span<const char> rows) { writer->write(rows); };
    close_ = [this, writer, draft] {
        if constexpr (std::is_same_v<Writer, devs::CsvWriter>) {
            writer->close();
        } else {
            writer->close(end_);
        }
        std::filesystem::rename(draft, std::filesystem::weakly_canonical(path_.toStdString()));
    };
}

bool RowExport::advance(std::chrono::milliseconds for_about) {
    try {
        if (!write_ && format_ == RowFormat::long_csv) open<devs::CsvWriter>();
        if (!write_ && format_ == RowFormat::wide_csv) open<devs::WideCsvWriter>();
        if (!write_) open<devs::VcdWriter>();
        for (const QDeadlineTimer deadline(for_about); done_ < pieces_;) {
            write_(recording_->piece(done_++));
            if (deadline.hasExpired()) return true;
        }
        close_();
    } catch (const std::system_error& failure) {
        error_ = QString::fromStdString(failure.code().message());
    } catch (const std::runtime_error& failure) {
        error_ = failure.what();
    }
    if (!error_.isEmpty()) error_ = QStringLiteral("Cannot export %1: %2.").arg(path_, error_);
    return false;
}

}  // namespace studio
