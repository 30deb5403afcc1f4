#pragma once

#include "geometry/turn.h"
#include "shapes/kind.h"

namespace hitbox {

/// Upright, its top-left corner is x, y less the origin. It turns about x, y.
struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
    double originX = 0;
    double originY = 0;
    double angle = 0;  ///< In degrees, clockwise on the screen.

    static constexpr KindNames kNames{"rect", "rect:x,y,w,h[,origin_x,origin_y][@angle]", "Rect", msg("rectangle")};
    static constexpr KindSentences kSentences{msg("{} is a rectangle with {}."),
                                              msg("It reads the field {}, but a rectangle here has {}."),
                                              msg("the rectangle's {}"), msg("the second rectangle's {}")};
    static constexpr std::array<ShapeField, 7> kFields{{
        {0, "x"},
        {1, "y"},
        {2, "width", ShapeField::Role::Size, msg("a width cannot be negative; the same box is {}")},
        {3, "height", ShapeField::Role::Size, msg("a height cannot be negative; the same box is {}")},
        {4, "origin_x", ShapeField::Role::Origin},
        {5, "origin_y", ShapeField::Role::Origin},
        {6, "angle", ShapeField::Role::Angle},
    }};
    static Rect sample(Vec2 middle, double unit) { return {middle.x - unit, middle.y - unit, 3 * unit, 2 * unit}; }
    static Rect filling(const Bounds& box) { return {box.left, box.top, box.width(), box.height()}; }

    bool isTurned() const { return angle != 0; }

    /// An upright one has no angle to speak of, until it is given one.
    std::span<const ShapeField> fields() const {
        return std::span(kFields).first(kFields.size() - (isTurned() ? 0 : 1));
    }
    std::span<const ShapeField> settableFields() const { return kFields; }
    double& number(size_t index) { return *std::array{&x, &y, &width, &height, &originX, &originY, &angle}[index]; }

    Vec2 position() const { return {x, y}; }
    void placeAt(Vec2 where) {
        x = where.x;
        y = where.y;
    }

    /// Before it is turned.
    Bounds edges() const { return Bounds::at({x - originX, y - originY}, {width, height}); }

    /// Its own axes, and its edges along them.
    TurnedAxes axes() const { return {position(), arrowAt(angle)}; }
    Bounds ownEdges() const { return Bounds::at({-originX, -originY}, {width, height}); }

    std::vector<Vec2> corners() const {
        if (!isTurned()) return cornersOf(edges());
        const TurnedAxes own = axes();
        std::vector<Vec2> all = cornersOf(ownEdges());
        for (Vec2& corner : all) corner = own.toScene(corner);
        return all;
    }
    std::array<Hull, 1> hulls() const { return {isTurned() ? Hull::around(corners()) : Hull::box(edges())}; }
    Rect thickened(double margin) const {
        if (isTurned())
            return {x, y, width + 2 * margin, height + 2 * margin, originX + margin, originY + margin, angle};
        const Bounds box = edges().grown(margin);
        return {box.left, box.top, box.width(), box.height()};
    }

    bool showsOrigin() const { return true; }
    std::vector<ShapeHandle> handles() const {
        if (!isTurned()) return handlesAround(edges(), /*withCorners=*/true);
        std::vector<ShapeHandle> all = handlesAround(ownEdges(), /*withCorners=*/true);
        for (ShapeHandle& handle : all) handle.at = axes().toScene(handle.at);
        return all;
    }

    /// The opposite edge stays, and the held one stops at it.
    void drag(const ShapeHandle& handle, Vec2 travel, const HandleDetents& detents) {
        if (isTurned()) return dragTurned(handle, axes().toLocal(position() + travel), detents);
        Bounds box = edges();
        if (handle.sideX < 0) box.left = std::min(box.right, detents.edgeX(-1, box.left + travel.x));
        if (handle.sideX > 0) box.right = std::max(box.left, detents.edgeX(1, box.right + travel.x));
        if (handle.sideY < 0) box.top = std::min(box.bottom, detents.edgeY(-1, box.top + travel.y));
        if (handle.sideY > 0) box.bottom = std::max(box.top, detents.edgeY(1, box.bottom + travel.y));
        *this = {box.left + originX, box.top + originY, box.width(), box.height(), originX, originY, angle};
    }

    /// The pivot stays too, and the origin gives way: x and y could follow a slant only in endless decimals.
    void dragTurned(const ShapeHandle& handle, Vec2 ownTravel, const HandleDetents& detents) {
        const auto resize = [&](int side, double travel, double& size, double& origin) {
            if (side == 0) return;
            const double wanted = std::max(0.0, detents.size(size + travel * side));
            if (side < 0) origin += wanted - size;
            size = wanted;
        };
        resize(handle.sideX, ownTravel.x, width, originX);
        resize(handle.sideY, ownTravel.y, height, originY);
    }
    void grow(Vec2 change) {
        width += change.x;
        height += change.y;
    }
    void makeSizesPositive() {
        const Vec2 shift{std::min(width, 0.0), std::min(height, 0.0)};
        if (isTurned()) {
            originX -= shift.x;
            originY -= shift.y;
        } else {
            placeAt(position() + shift);
        }
        width = std::abs(width);
        height = std::abs(height);
    }

    friend bool operator==(const Rect&, const Rect&) = default;
};

}  // namespace hitbox
