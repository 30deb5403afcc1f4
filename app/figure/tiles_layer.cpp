#include "figure/world_figure.h"

namespace hitbox {
namespace {

void drawPaintingGrid(Sketch& sketch, const TileMap& tiles) {
    const Bounds room = sketch.view().toPixels(tiles.boxOf({0, 0}, {kMaxTilesAcross - 1, kMaxTilesAcross - 1}));
    const double side = tiles.size * sketch.view().zoom;
    const Stroke stroke{{Ink::Accent, 0.25F}, 1};
    for (int index = 1; index < kMaxTilesAcross && side >= 5; ++index) {
        const Vec2 at = room.topLeft() + Vec2{side, side} * index;
        sketch.line({at.x, room.top}, {at.x, room.bottom}, stroke);
        sketch.line({room.left, at.y}, {room.right, at.y}, stroke);
    }
    sketch.frame(room, {Ink::Accent, 1.4});
}

}  // namespace

void drawTiles(Sketch& sketch, const TileMap& tiles, const WorldMoment& moment) {
    std::vector<Vec2> solid;
    std::vector<Vec2> hollow;
    std::vector<Vec2> ledges;
    const auto add = [&](std::vector<Vec2>& corners, const Bounds& pixels) {
        if (!pixels.overlaps(sketch.canvas())) return;
        corners.push_back(sketch.canvas().nearestTo(pixels.topLeft()));
        corners.push_back(sketch.canvas().nearestTo(pixels.bottomRight()));
    };
    const auto addTiles = [&](Tile tile, const Bounds& pixels) {
        add(tile == Tile::Solid ? solid : hollow, pixels);
        const double thickness = std::min(3 * sketch.pen(), std::max(1.0, pixels.height() / 3));
        if (tile == Tile::OneWay) add(ledges, {pixels.left, pixels.top, pixels.right, pixels.top + thickness});
    };
    // The seams are half the lesson, so they show wherever there is room for them.
    constexpr double kLeastSideWithSeams = 8;
    if (tiles.size * sketch.view().zoom >= kLeastSideWithSeams) {
        for (const TilePlace place : tiles.filledUnder(sketch.view().visible()))
            addTiles(tiles.at(place), sketch.view().toPixels(tiles.boxOf(place)).grown(-sketch.pen() / 2));
    } else {
        for (const TileBlock& block : tiles.blocks())
            addTiles(block.tile, sketch.view().toPixels(tiles.boxOf(block.first, block.last)));
    }
    sketch.boxes(std::move(solid), {Ink::Muted, 0.4F});
    sketch.boxes(std::move(hollow), {Ink::Muted, 0.1F});
    sketch.boxes(std::move(ledges), Ink::Muted);
    if (moment.painting) drawPaintingGrid(sketch, tiles);
    if (moment.brush) sketch.frame(sketch.view().toPixels(tiles.boxOf(*moment.brush)), {Ink::Accent, 2.4});
}

}  // namespace hitbox
