// Lists that grow without bound in a temporary file, and take little memory.
#pragma once

#include <QTemporaryFile>
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <numeric>
#include <span>
#include <vector>

namespace studio {

// Pages that are written once and read back through a cache of fixed size.
class SpillFile {
public:
    static constexpr std::size_t page_size = 4096;

    // Without a budget, it may take half of the disk's free space.
    explicit SpillFile(std::uint64_t budget_bytes = 0) : budget_(budget_bytes) {}

    // How many times the least it can a new list should write at once. Long writes cost the system less than half as
    // much, but with thousands of lists their buffers would fill the memory.
    std::size_t burst_of_new_list() { return ++lists_ <= 1024 ? 16 : 1; }
    // Returns where that many bytes begin. They are whole pages, and take no room until they are written.
    std::uint64_t reserve(std::uint64_t bytes) { return std::exchange(reserved_, reserved_ + bytes); }
    [[nodiscard]] bool write(std::uint64_t offset, std::span<const std::byte> pages);
    void read(std::uint64_t offset, std::span<std::byte> out);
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
    // Valid until the next.
    const char* cached(std::uint64_t page);

    QTemporaryFile file_;
    std::uint64_t budget_;
    std::uint64_t written_ = 0;
    std::uint64_t reserved_ = 0;
    std::size_t lists_ = 0;
    std::vector<Slot> cache_;
    QString error_;
    bool has_lost_data_ = false;
};

// Only its last chunk is in memory; after a failed write, all from that chunk on.
template <class T>
class SpillList {
public:
    explicit SpillList(SpillFile& file) : file_(&file), per_chunk_(fewest_in_whole_pages * file.burst_of_new_list()) {}

    std::uint64_t size() const { return spilled_ + tail_.size(); }

    void push_back(const T& item) {
        if (tail_.size() == per_chunk_) spill();
        tail_.push_back(item);
    }

    void append(std::span<const T> items) {
        while (!items.empty()) {
            if (tail_.size() == per_chunk_) spill();
            const std::size_t count = std::min(items.size(), per_chunk_ - tail_.size() % per_chunk_);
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
            const std::size_t count = std::min<std::size_t>(out.size(), per_chunk_ - (first & (per_chunk_ - 1)));
            file_->read(offset_of(first), std::as_writable_bytes(out.first(count)));
            first += count;
            out = out.subspan(count);
        }
        if (!out.empty()) std::copy_n(tail_.data() + (first - spilled_), out.size(), out.data());
    }

private:
    static constexpr std::size_t fewest_in_whole_pages =
        SpillFile::page_size / std::gcd(SpillFile::page_size, sizeof(T));

    // Extent k has 2^k chunks, so that the directory stays tiny.
    std::uint64_t offset_of(std::uint64_t index) const {
        const std::uint64_t shifted = index + per_chunk_;
        return extents_[std::bit_width(shifted) - std::bit_width(per_chunk_)] +
               (shifted - std::bit_floor(shifted)) * sizeof(T);
    }

    [[gnu::noinline]] void spill() {
        const std::uint64_t shifted = spilled_ + per_chunk_;
        if (std::has_single_bit(shifted)) extents_.push_back(file_->reserve(shifted * sizeof(T)));
        if (!file_->write(offset_of(spilled_), std::as_bytes(std::span(tail_)))) return;
        spilled_ += per_chunk_;
        tail_.clear();
    }

    SpillFile* file_;
    std::size_t per_chunk_;  // a power of two
    std::vector<std::uint64_t> extents_;
    std::uint64_t spilled_ = 0;
    std::vector<T> tail_;
};

}  // namespace studio
