#include "world/world.h"

#include "world/rounding.h"

namespace hitbox {
namespace {

bool hasNoThickness(const Piece& piece) {
    const Bounds& core = piece.hull.core();
    if (piece.hull.radius() >= kPadding) return false;
    if (piece.hull.isUpright()) return std::min(core.width(), core.height()) < kPadding;
    double twiceArea = 0;
    for (size_t index = 2; index < piece.corners.size(); ++index)
        twiceArea += cross(piece.corners[index - 1] - piece.corners[0], piece.corners[index] - piece.corners[0]);
    return twiceArea < kPadding * length(core.size());
}

Piece pieceOf(const Hull& hull) {
    return {hull, hull.bounds(), hull.corners()};
}

Piece pieceOfTiles(const TileMap& tiles, const TileBlock& block) {
    Bounds box = tiles.boxOf(block.first, block.last);
    if (block.tile == Tile::OneWay) box.bottom = box.top;
    Piece piece = pieceOf(Hull::box(box));
    piece.block = block;
    return piece;
}

}  // namespace

World::World(std::vector<WorldShape> shapes, WorldSettings settings, std::optional<Touching> touching)
    : shapes_(std::move(shapes)), settings_(std::move(settings)), touching_(touching) {
    for (size_t index = 0; index < shapes_.size(); ++index) {
        const bool moves = body(index).moves();
        if (moves) movers_.push_back(index);
        firstPieces_.push_back(pieces_.size());
        for (const Hull& hull : hullsOf(moves ? placedAt(shape(index), {}) : shape(index))) {
            Piece& piece = pieces_.emplace_back(pieceOf(hull));
            piece.shape = index;
            piece.moves = moves;
            if (moves && hasNoThickness(piece)) piece.padding = kPadding;
            if (!moves) scenery_.push_back(piece);
            if (boxes_.size() == index) boxes_.push_back(piece.box);
            boxes_.back() = boxes_.back().joined(piece.box);
        }
    }
    firstPieces_.push_back(pieces_.size());
    for (const TileBlock& block : settings_.tiles.blocks()) scenery_.push_back(pieceOfTiles(settings_.tiles, block));
    std::vector<Bounds> boxes;
    boxes.reserve(scenery_.size());
    for (const Piece& piece : scenery_) boxes.push_back(piece.box);
    sceneryIndex_ = BoxIndex(std::move(boxes));
}

std::span<const Piece> World::piecesOf(size_t index) const {
    return std::span(pieces_).subspan(firstPieces_[index], firstPieces_[index + 1] - firstPieces_[index]);
}

WorldState World::start() const {
    WorldState state;
    state.bodies.reserve(shapes_.size());
    for (const WorldShape& each : shapes_)
        state.bodies.push_back({position(each.shape), each.body.moves() ? each.body.velocity : Vec2{}});
    return state;
}

Vec2 World::shownPosition(size_t index, Vec2 position) const {
    if (piecesOf(index).front().padding == 0) return position;
    constexpr double kPerUnit = 1000;
    return {cleaned(position.x, 10 * kPadding, kPerUnit), cleaned(position.y, 10 * kPadding, kPerUnit)};
}

}  // namespace hitbox
