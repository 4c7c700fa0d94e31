#include "app/diagram/routing_grid.hpp"

#include <algorithm>

namespace studio {

void GridTrack::add(GridTrack wire) {
    if (!used()) *this = wire;
    if (source != wire.source) source = several;
    if (target != wire.target) target = several;
}

void RoutingGrid::add_block(const Box& box) { add(Stamp::block, box.grown(grid_step), {}); }

void RoutingGrid::add_text(const Box& box) { add(Stamp::text, box, {}); }

void RoutingGrid::add_approach(const Box& box, int pin) { add(Stamp::approach, box, {.source = pin}); }

void RoutingGrid::add_wire(const Path& path, GridTrack wire) {
    for (std::size_t i = 1; i < path.size(); ++i) {
        add(path[i - 1].y() == path[i].y() ? Stamp::level : Stamp::upright, Box::between(path[i - 1], path[i]), wire);
    }
}

void RoutingGrid::add(Stamp::Kind kind, const Box& pixels, GridTrack track) {
    const Box area{pixels.left / grid_step, pixels.top / grid_step, pixels.right / grid_step,
                   pixels.bottom / grid_step};
    stamps_.push_back({kind, area, track});
    for (int y = area.top >> tile_bits; y <= area.bottom >> tile_bits; ++y) {
        for (int x = area.left >> tile_bits; x <= area.right >> tile_bits; ++x) {
            Tile& tile = tiles_[tile_key(x, y)];
            if (tile.cells) {
                apply(stamps_.back(), *tile.cells, x, y);
            } else {
                tile.waiting.push_back(static_cast<int>(stamps_.size()) - 1);
            }
        }
    }
}

void RoutingGrid::look_at(std::uint64_t key, int tile_x, int tile_y) {
    Tile& tile = tiles_[key];
    if (!tile.cells) {
        tile.cells = std::make_unique<Cells>();
        for (const int stamp : tile.waiting) apply(stamps_[stamp], *tile.cells, tile_x, tile_y);
        tile.waiting = {};
    }
    recent_ = tile.cells.get();
    recent_key_ = key;
}

void RoutingGrid::apply(const Stamp& stamp, Cells& cells, int tile_x, int tile_y) {
    const Box area = stamp.area.moved(-QPoint(tile_x, tile_y) * (tile_mask + 1));
    for (int y = std::max(area.top, 0); y <= std::min(area.bottom, tile_mask); ++y) {
        for (int x = std::max(area.left, 0); x <= std::min(area.right, tile_mask); ++x) {
            Cell& cell = cells[y << tile_bits | x];
            switch (stamp.kind) {
            case Stamp::level:
            case Stamp::upright: cell.tracks[stamp.kind].add(stamp.track); break;
            case Stamp::text: cell.text = true; break;
            case Stamp::approach: cell.approach = stamp.track.source; break;
            case Stamp::block:
                (x == area.left || x == area.right || y == area.top || y == area.bottom ? cell.near_block
                                                                                        : cell.blocked) = true;
                break;
            }
        }
    }
}

}  // namespace studio
