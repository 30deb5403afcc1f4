#pragma once

#include <optional>
#include <string>
#include <vector>

#include "geometry/vec2.h"

namespace hitbox {

inline constexpr int kMaxTilesAcross = 256;
inline constexpr double kLeastTileSize = 0.001;

/// Each is the character that a file writes for it.
enum class Tile : char { Empty = '.', Solid = '#', OneWay = '-' };

/// Counted from 0.
struct TilePlace {
    int column = 0;
    int row = 0;

    friend bool operator==(TilePlace, TilePlace) = default;
};

/// Tiles of one kind that fill a rectangle.
struct TileBlock {
    Tile tile = Tile::Empty;
    TilePlace first;
    TilePlace last;
};

/// Square tiles, the first of which has its corner at (0, 0).
struct TileMap {
    double size = 16;
    std::vector<std::string> rows;  ///< All of one length.

    int columnCount() const { return rows.empty() ? 0 : static_cast<int>(rows.front().size()); }
    int rowCount() const { return static_cast<int>(rows.size()); }

    /// Around the tiles that are not empty, if there are any.
    std::optional<Bounds> filledArea() const;

    /// Empty beyond the map.
    Tile at(TilePlace place) const;

    /// The map grows to take the tile in.
    void paint(TilePlace place, Tile tile);

    /// Nothing where no map can reach.
    std::optional<TilePlace> placeOf(Vec2 point) const;
    Bounds boxOf(TilePlace first, TilePlace last) const;
    Bounds boxOf(TilePlace place) const { return boxOf(place, place); }

    /// The tiles that are not empty, among those that a box reaches.
    std::vector<TilePlace> filledUnder(const Bounds& box) const;

    /// The whole map in few rectangles. One-way tiles are joined only side by side, as each row has its own top.
    std::vector<TileBlock> blocks() const;

    friend bool operator==(const TileMap&, const TileMap&) = default;
};

}  // namespace hitbox
