#include "app/simulator/data/spill.hpp"

#include <QDir>
#include <QStandardPaths>
#include <QStorageInfo>

namespace studio {
namespace {

constexpr std::size_t cached_pages = 8191;  // a prime, since extents lie at powers of two from each other

}  // namespace

bool SpillFile::open() {
    // Not in the folder for temporary files, which is often in memory.
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
    QDir().mkpath(folder);
    file_.setFileTemplate(folder + "/devs-studio-recording");
    if (budget_ == 0) budget_ = QStorageInfo(folder).bytesAvailable() / 2;
    cache_.resize(cached_pages);
    return static_cast<QFile&>(file_).open(QIODevice::ReadWrite | QIODevice::Unbuffered);
}

bool SpillFile::write(std::uint64_t offset, std::span<const std::byte> pages) {
    if (!error_.isEmpty()) return false;
    const bool done = (file_.isOpen() || open()) && file_.seek(static_cast<qint64>(offset)) &&
                      file_.write(reinterpret_cast<const char*>(pages.data()), std::ssize(pages)) == std::ssize(pages);
    written_ += pages.size();
    if (!done) {
        error_ = file_.errorString();
    } else if (written_ >= budget_) {
        error_ = QStringLiteral("The recording has filled half of the disk's free space");
    }
    return done;
}

void SpillFile::read(std::uint64_t offset, std::span<std::byte> out) {
    while (!out.empty()) {
        const std::size_t count = std::min(out.size(), page_size - offset % page_size);
        std::memcpy(out.data(), cached(offset / page_size) + offset % page_size, count);
        offset += count;
        out = out.subspan(count);
    }
}

const char* SpillFile::cached(std::uint64_t page) {
    Slot& slot = cache_[page % cached_pages];
    if (slot.page != page) {
        slot.page = page;
        slot.bytes.resize(page_size);
        if (!file_.seek(static_cast<qint64>(page) * qint64{page_size}) ||
            file_.read(slot.bytes.data(), page_size) != page_size) {
            error_ = file_.errorString();
            has_lost_data_ = true;
            slot.bytes.assign(page_size, 0);
        }
    }
    return slot.bytes.data();
}

}  // namespace studio
