#pragma once

#include <array>
#include <concepts>
#include <span>
#include <string_view>
#include <vector>

#include "base/message.h"
#include "geometry/hull.h"

// What every kind of shape provides.

namespace hitbox {

struct KindNames {
    std::string_view id;    ///< In scene files and on the command line: "rect".
    std::string_view form;  ///< How the command line writes one.
    std::string_view type;  ///< In listings: "Rect".
    Message noun;           ///< By itself, on a button or in a list: "rectangle".
};

/// The sentences that name a kind. Each is whole, because the words around a noun change with it in many languages.
struct KindSentences {
    Message description;    ///< Takes the shape's name and its numbers.
    Message absentField;    ///< Takes the field that a learner's code read, and those that exist.
    Message partsOfIt;      ///< Takes parts of its outline.
    Message partsOfSecond;  ///< The same, for the second of two.
};

/// One of a shape's numbers, as files, the command line, the inspector and the listings all know it.
struct ShapeField {
    enum class Role { Position, Size, Origin, Angle, Heading };

    size_t index = 0;  ///< Among its shape's fields.
    std::string_view key;
    Role role = Role::Position;
    Message whenNegative;  ///< For a size. It takes the same shape written with positive sizes.
};

/// A spot by which the pointer resizes a shape. Its sides are the shape's own, however that is turned.
struct ShapeHandle {
    int sideX = 0;  ///< -1 for the left edge, 1 for the right, 0 for neither.
    int sideY = 0;
    Vec2 at;
};

/// Turns the numbers that a dragged handle asks for into those that it gets, holding where the shape touches another.
class HandleDetents {
public:
    virtual ~HandleDetents() = default;
    virtual double edgeX(int side, double wanted) const = 0;
    virtual double edgeY(int side, double wanted) const = 0;
    virtual double radius(double before, double wanted) const = 0;
    virtual double size(double wanted) const = 0;  ///< Along a slant.
};

/// A kind with an origin also has the members originX and originY. Some members are optional, and shape.cpp says what
/// stands in for each: settableFields(), core(), corners(), fault().
template <class Kind>
concept KindOfShape = std::regular<Kind> && requires(Kind shape, const Kind fixed, const HandleDetents& detents) {
    { Kind::kNames } -> std::convertible_to<KindNames>;
    { Kind::kSentences } -> std::convertible_to<KindSentences>;
    // A shape of a handy size, for a grid of this unit.
    { Kind::sample(Vec2{}, 1.0) } -> std::same_as<Kind>;
    // In the order of the command line.
    { fixed.fields() } -> std::same_as<std::span<const ShapeField>>;
    { shape.number(size_t{}) } -> std::same_as<double&>;
    { fixed.position() } -> std::same_as<Vec2>;
    shape.placeAt(Vec2{});
    // Its convex parts, in any container.
    { fixed.hulls().front() } -> std::convertible_to<Hull>;
    // With a margin on every side, as any kind.
    fixed.thickened(1.0);
    // Whether x, y is marked on the canvas, and can be dragged apart from the shape.
    { fixed.showsOrigin() } -> std::same_as<bool>;
    { fixed.handles() } -> std::same_as<std::vector<ShapeHandle>>;
    shape.drag(ShapeHandle{}, Vec2{}, detents);
    // What the arrow keys do to its size.
    shape.grow(Vec2{});
    shape.makeSizesPositive();
    // One that reaches the sides of a box, as far as its form allows.
    { Kind::filling(Bounds{}) } -> std::same_as<Kind>;
};

/// At the middle of each side of a box, and at its corners if wanted.
std::vector<ShapeHandle> handlesAround(const Bounds& box, bool withCorners);

}  // namespace hitbox
