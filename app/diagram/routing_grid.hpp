#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <unordered_map>
#include <vector>

#include "app/diagram/diagram.hpp"

namespace studio {

// The pins that the wires on a piece of track connect. Wires may share track while they all come from one pin or all
// go to one pin: then the picture claims no connection that the model lacks.
struct GridTrack {
    static constexpr int unused = 0;
    static constexpr int several = -1;
    int source = unused;
    int target = unused;

    bool used() const { return source != unused; }
    bool shares_with(GridTrack wire) const { return source == wire.source || target == wire.target; }
    bool is_foreign_to(GridTrack wire) const { return used() && !shares_with(wire); }
    void add(GridTrack wire);
};

// What lies at each grid point. The plane is cut into tiles, which are filled in only when first looked at, so that
// routing a few wires of a large diagram costs little.
class RoutingGrid {
public:
    struct Cell {
        std::array<GridTrack, 2> tracks;  // level, upright
        int approach = 0;                 // the pin that this point lies in front of
        bool blocked = false;
        bool near_block = false;
        bool text = false;
        // Scratch for the search, by the direction of arrival.
        std::array<std::uint8_t, 4> came_from{};
        int search = 0;
        std::array<int, 4> cost{};
    };

    // Areas are in pixels and include their edges.
    void add_block(const Box& box);
    void add_text(const Box& box);
    void add_approach(const Box& box, int pin);
    void add_wire(const Path& path, GridTrack wire);

    // In grid steps.
    Cell& cell(int x, int y) {
        const std::uint64_t key = tile_key(x >> tile_bits, y >> tile_bits);
        if (!recent_ || key != recent_key_) look_at(key, x >> tile_bits, y >> tile_bits);
        return (*recent_)[(y & tile_mask) << tile_bits | (x & tile_mask)];
    }

private:
    static constexpr int tile_bits = 5;
    static constexpr int tile_mask = (1 << tile_bits) - 1;
    using Cells = std::array<Cell, 1 << 2 * tile_bits>;

    struct Stamp {
        enum Kind { level, upright, block, text, approach };
        Kind kind;
        Box area;  // in grid steps
        GridTrack track;
    };
    struct Tile {
        std::vector<int> waiting;  // stamps
        std::unique_ptr<Cells> cells;
    };

    static std::uint64_t tile_key(int x, int y) {
        return std::uint64_t{static_cast<std::uint32_t>(x)} << 32U | static_cast<std::uint32_t>(y);
    }
    static void apply(const Stamp& stamp, Cells& cells, int tile_x, int tile_y);
    void add(Stamp::Kind kind, const Box& pixels, GridTrack track);
    void look_at(std::uint64_t key, int tile_x, int tile_y);

    std::vector<Stamp> stamps_;
    std::unordered_map<std::uint64_t, Tile> tiles_;
    Cells* recent_ = nullptr;
    std::uint64_t recent_key_ = 0;
};

}  // namespace studio
