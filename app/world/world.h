#pragma once

#include "geometry/touching.h"
#include "shapes/shape.h"
#include "world/box_index.h"
#include "world/settings.h"
#include "world/state.h"

namespace hitbox {

struct WorldShape {
    Shape shape;
    Body body;
};

/// One convex piece of a shape, or a block of tiles.
struct Piece {
    Hull hull;  ///< A moving shape's is as it would be with its x, y at (0, 0).
    Bounds box;
    std::vector<Vec2> corners;
    std::optional<size_t> shape;
    TileBlock block;
    double padding = 0;
    bool moves = false;

    bool isOneWay() const { return block.tile == Tile::OneWay; }
};

/// All that no step changes, made ready for stepping.
class World {
public:
    /// The touching rule only decides whether to arrive at the very end of a step is a contact of that step.
    World(std::vector<WorldShape> shapes, WorldSettings settings, std::optional<Touching> touching = std::nullopt);

    size_t shapeCount() const { return shapes_.size(); }
    const Shape& shape(size_t index) const { return shapes_[index].shape; }
    const Body& body(size_t index) const { return shapes_[index].body; }
    const WorldSettings& settings() const { return settings_; }
    std::optional<Touching> touching() const { return touching_; }
    Vec2 gravityOn(size_t index) const { return body(index).falls() ? settings_.gravity : Vec2{}; }

    /// The shapes that have a response.
    const std::vector<size_t>& movers() const { return movers_; }
    std::span<const Piece> piecesOf(size_t index) const;

    /// Around all the pieces of a shape.
    const Bounds& boxOf(size_t index) const { return boxes_[index]; }

    /// The pieces of fixed shapes and of tiles, and an index of them.
    const std::vector<Piece>& scenery() const { return scenery_; }
    const BoxIndex& sceneryIndex() const { return sceneryIndex_; }

    WorldState start() const;

    /// A shape's x, y as it should be shown: without the padding that a point is lent.
    Vec2 shownPosition(size_t index, Vec2 position) const;
    Shape shapeAt(size_t index, Vec2 position) const { return placedAt(shape(index), shownPosition(index, position)); }

private:
    std::vector<WorldShape> shapes_;
    WorldSettings settings_;
    std::optional<Touching> touching_;
    std::vector<size_t> movers_;
    std::vector<Piece> pieces_;
    std::vector<size_t> firstPieces_;  ///< For each shape, and for the end.
    std::vector<Bounds> boxes_;
    std::vector<Piece> scenery_;
    BoxIndex sceneryIndex_;
};

/// The world one step later. It depends on nothing but its arguments, and takes a bounded time.
WorldState stepped(const World& world, const WorldState& state, Method method = Method::Sweep, Steer steer = {});

}  // namespace hitbox
