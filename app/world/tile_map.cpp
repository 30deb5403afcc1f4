#include "world/tile_map.h"

namespace hitbox {

Tile TileMap::at(TilePlace place) const {
    if (place.column < 0 || place.row < 0 || place.column >= columnCount() || place.row >= rowCount())
        return Tile::Empty;
    return static_cast<Tile>(rows[static_cast<size_t>(place.row)][static_cast<size_t>(place.column)]);
}

std::optional<Bounds> TileMap::filledArea() const {
    std::optional<Bounds> area;
    for (int row = 0; row < rowCount(); ++row) {
        const std::string& tiles = rows[static_cast<size_t>(row)];
        const size_t first = tiles.find_first_not_of(static_cast<char>(Tile::Empty));
        if (first == std::string::npos) continue;
        const size_t last = tiles.find_last_not_of(static_cast<char>(Tile::Empty));
        const Bounds box = boxOf({static_cast<int>(first), row}, {static_cast<int>(last), row});
        area = area.value_or(box).joined(box);
    }
    return area;
}

void TileMap::paint(TilePlace place, Tile tile) {
    if (at(place) == tile) return;
    const auto columns = static_cast<size_t>(std::max(columnCount(), place.column + 1));
    rows.resize(static_cast<size_t>(std::max(rowCount(), place.row + 1)));
    for (std::string& row : rows) row.resize(columns, static_cast<char>(Tile::Empty));
    rows[static_cast<size_t>(place.row)][static_cast<size_t>(place.column)] = static_cast<char>(tile);
}

std::optional<TilePlace> TileMap::placeOf(Vec2 point) const {
    const Vec2 place{std::floor(point.x / size), std::floor(point.y / size)};
    if (!Bounds{0, 0, kMaxTilesAcross - 1, kMaxTilesAcross - 1}.contains(place)) return std::nullopt;
    return TilePlace{static_cast<int>(place.x), static_cast<int>(place.y)};
}

Bounds TileMap::boxOf(TilePlace first, TilePlace last) const {
    return {first.column * size, first.row * size, (last.column + 1) * size, (last.row + 1) * size};
}

std::vector<TilePlace> TileMap::filledUnder(const Bounds& box) const {
    const auto index = [&](double at) {
        return static_cast<int>(std::clamp<double>(std::floor(at / size), -1, kMaxTilesAcross));
    };
    std::vector<TilePlace> filled;
    for (int row = std::max(0, index(box.top)); row <= std::min(rowCount() - 1, index(box.bottom)); ++row) {
        for (int column = index(box.left); column <= index(box.right); ++column) {
            if (at({column, row}) != Tile::Empty) filled.push_back({column, row});
        }
    }
    return filled;
}

std::vector<TileBlock> TileMap::blocks() const {
    std::vector<TileBlock> blocks;
    std::vector<std::optional<size_t>> lastFromColumn(static_cast<size_t>(columnCount()));
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < columnCount(); ++column) {
            TileBlock run{at({column, row}), {column, row}};
            if (run.tile == Tile::Empty) continue;
            while (at({column + 1, row}) == run.tile) ++column;
            run.last = {column, row};
            std::optional<size_t>& above = lastFromColumn[static_cast<size_t>(run.first.column)];
            if (above && run.tile == Tile::Solid && blocks[*above].tile == Tile::Solid &&
                blocks[*above].last == TilePlace{column, row - 1}) {
                blocks[*above].last = run.last;
            } else {
                above = blocks.size();
                blocks.push_back(run);
            }
        }
    }
    return blocks;
}

}  // namespace hitbox
