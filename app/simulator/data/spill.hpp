// Lists that grow without bound in a temporary file, and take little memory.
#pragma once

#include <QTemporaryFile>
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

namespace studio {

// Pages that are written once and read back through a cache of fixed size.
class SpillFile {
public:
    static constexpr std::size_t page_size = 4096;

    // Without a budget, it may take half of the disk's free space.
    explicit SpillFile(std::uint64_t budget_bytes = 0) : budget_(budget_bytes) {}

    // Returns the first of that many pages in a row. They take no room until they are written.
    std::uint64_t reserve(std::uint64_t pages) { return std::exchange(page_count_, page_count_ + pages); }
    [[nodiscard]] bool write(std::uint64_t page, std::span<const std::byte> bytes);
    // Valid until the next read.
    const char* read(std::uint64_t page);
    // Why a write has failed, if one has.
    const QString& error() const { return error_; }
    // A read has failed, and gave zeros.
    bool has_lost_data() const { return has_lost_data_; }

private:
    struct Slot {
        std::uint64_t page = ~std::uint64_t{0};
        std::vector<char> bytes;
    };

    bool open();

    QTemporaryFile file_;
    std::uint64_t budget_;
    std::uint64_t written_ = 0;
    std::uint64_t page_count_ = 0;
    std::vector<Slot> cache_;
    QString error_;
    bool has_lost_data_ = false;
};

// Only its last page is in memory; after a failed write, all from that page on.
template <class T>
class SpillList {
public:
    explicit SpillList(SpillFile& file) : file_(&file) {}

    std::uint64_t size() const { return spilled_ + tail_.size(); }

    void push_back(const T& item) {
        if (tail_.size() == per_page) spill();
        tail_.push_back(item);
    }

    void append(std::span<const T> items) {
        while (!items.empty()) {
            if (tail_.size() == per_page) spill();
            const std::size_t count = std::min(items.size(), per_page - tail_.size() % per_page);
            tail_.insert(tail_.end(), items.begin(), items.begin() + count);
            items = items.subspan(count);
        }
    }

    T operator[](std::uint64_t index) const {
        T item;
        copy(index, {&item, 1});
        return item;
    }

    void copy(std::uint64_t first, std::span<T> out) const {
        while (!out.empty() && first < spilled_) {
            const std::size_t count = std::min<std::size_t>(out.size(), per_page - first % per_page);
            std::memcpy(out.data(), file_->read(page_at(first)) + first % per_page * sizeof(T), count * sizeof(T));
            first += count;
            out = out.subspan(count);
        }
        if (!out.empty()) std::copy_n(tail_.data() + (first - spilled_), out.size(), out.data());
    }

private:
    static constexpr std::size_t per_page = SpillFile::page_size / sizeof(T);

    // Extent k has 2^k pages, so that the directory stays tiny.
    std::uint64_t page_at(std::uint64_t index) const {
        const std::uint64_t number = index / per_page + 1;
        return extents_[std::bit_width(number) - 1] + number - std::bit_floor(number);
    }

    void spill() {
        const std::uint64_t number = spilled_ / per_page + 1;
        if (std::has_single_bit(number)) extents_.push_back(file_->reserve(number));
        if (!file_->write(page_at(spilled_), std::as_bytes(std::span(tail_)))) return;
        spilled_ += per_page;
        tail_.clear();
    }

    SpillFile* file_;
    std::vector<std::uint64_t> extents_;
    std::uint64_t spilled_ = 0;
    std::vector<T> tail_;
};

}  // namespace studio
