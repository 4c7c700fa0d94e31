#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <vector>

namespace devs {

// Hands out memory in address order and takes it all back at once. It runs no destructors.
class Arena {
public:
    void* allocate(std::size_t bytes, std::size_t alignment) {
        if (std::align(alignment, bytes, next_, space_) == nullptr) add_block(bytes, alignment);
        void* const memory = next_;
        next_ = static_cast<std::byte*>(next_) + bytes;
        space_ -= bytes;
        return memory;
    }

    // Lengthens the memory that ends at `end`, if it was the last handed out and there is room.
    bool extend(const void* end, std::size_t bytes) {
        if (end != next_ || bytes > space_) return false;
        allocate(bytes, 1);
        return true;
    }

    // Keeps the largest block, so that a steady workload stops allocating.
    void reset();

private:
    struct Free {
        void operator()(void* block) const { std::free(block); }
    };

    void add_block(std::size_t bytes, std::size_t alignment);

    std::vector<std::unique_ptr<void, Free>> blocks_;
    std::size_t block_size_ = 0;  // of the last block
    void* next_ = nullptr;
    std::size_t space_ = 0;
};

}  // namespace devs
