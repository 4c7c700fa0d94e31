#include "devs/kernel/arena.hpp"

#include <algorithm>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace devs {
namespace {

constexpr std::size_t small_page = std::size_t{4} << 10;
constexpr std::size_t huge_page = std::size_t{2} << 20;
constexpr std::size_t first_block = std::size_t{64} << 10;
constexpr std::size_t largest_spare = std::size_t{256} << 20;

}  // namespace

void Arena::add_block(std::size_t bytes, std::size_t alignment) {
    const std::size_t wanted = std::max({bytes, first_block, std::min(2 * block_size_, largest_spare)});
    const std::size_t page = std::max(alignment, wanted < huge_page ? small_page : huge_page);
    const std::size_t size = (wanted + page - 1) / page * page;
    std::unique_ptr<void, Free> block(std::aligned_alloc(page, size));
    if (!block) throw std::bad_alloc();
#ifdef __linux__
    // With small pages, a large model spends much of its time on address translation.
    if (page == huge_page) madvise(block.get(), size, MADV_HUGEPAGE);
#endif
    blocks_.push_back(std::move(block));
    next_ = blocks_.back().get();
    space_ = block_size_ = size;
}

void Arena::reset() {
    if (blocks_.empty()) return;
    blocks_.erase(blocks_.begin(), blocks_.end() - 1);
    next_ = blocks_.back().get();
    space_ = block_size_;
}

}  // namespace devs
