#pragma once

#include <variant>

#include "shapes/circle.h"
#include "shapes/point.h"
#include "shapes/rect.h"

namespace hitbox {

template <KindOfShape... Kinds>
using OneKindOf = std::variant<Kinds...>;

/// The one list of the kinds; menus show it from last to first. Only this folder and pairs/ may ask which a shape is.
using Shape = OneKindOf<Point, Circle, Rect>;
inline constexpr size_t kKindCount = std::variant_size_v<Shape>;

/// A kind's place in that list.
template <class Kind>
// NOLINTNEXTLINE(bugprone-dynamic-static-initializers): it is constexpr.
inline constexpr size_t kKindIndex = []<class... Kinds>(const std::variant<Kinds...>* /*list*/) {
    constexpr std::array kMatches{std::is_same_v<Kind, Kinds>...};
    size_t index = 0;
    while (!kMatches.at(index)) ++index;
    return index;
}(static_cast<const Shape*>(nullptr));

inline Shape makeRect(double x, double y, double width, double height, double originX = 0, double originY = 0) {
    return Rect{x, y, width, height, originX, originY};
}
inline Shape makeCircle(double x, double y, double radius, double originX = 0, double originY = 0) {
    return Circle{x, y, radius, originX, originY};
}
inline Shape makePoint(double x, double y) {
    return Point{x, y};
}

// The kinds, and their names.

/// A shape of each kind with every number zero, in the order of the list.
std::span<const Shape> blankShapes();
std::span<const std::string_view> kindIds();
const KindNames& namesOf(const Shape& shape);
const KindSentences& sentencesOf(const Shape& shape);
bool areSameKind(const Shape& a, const Shape& b);

/// A shape of the same kind and of a handy size, for a grid of this unit.
Shape sampleLike(const Shape& shape, Vec2 middle, double unit);

/// A shape of the same kind that reaches the sides of a box, as far as its form allows.
Shape filling(const Shape& shape, const Bounds& box);

// A shape's numbers.

std::span<const ShapeField> fieldsOf(const Shape& shape);
std::span<const ShapeField> fieldsButOrigin(const Shape& shape);

/// Those that a file or a command spells out: an origin of zero is left off.
std::span<const ShapeField> writtenFields(const Shape& shape);

double& numberIn(Shape& shape, const ShapeField& field);
double numberIn(const Shape& shape, const ShapeField& field);

Vec2 position(const Shape& shape);
Shape placedAt(Shape shape, Vec2 where);
Shape moved(const Shape& shape, Vec2 by);

bool hasOrigin(const Shape& shape);
Vec2 origin(const Shape& shape);  ///< Zero for a kind that has none.
void setOrigin(Shape& shape, Vec2 origin);

/// Whether any of its fields is a size, be it zero.
bool hasSize(const Shape& shape);

/// False for two of different kinds.
bool haveSameSizes(const Shape& a, const Shape& b);

/// The same area, written with no negative size.
Shape withPositiveSizes(Shape shape);

// Its geometry.

std::vector<Hull> hullsOf(const Shape& shape);

/// The upright box around the shape without its radius: a rectangle's own edges, or a circle's centre.
Bounds core(const Shape& shape);
Bounds bounds(const Shape& shape);
Vec2 centre(const Shape& shape);
double radiusOf(const Shape& shape);

/// Whether it is all that lies within some distance of one point.
bool isRound(const Shape& shape);

/// With a margin on every side. It may be of another kind.
Shape thickened(const Shape& shape, double margin);

// Its handles.

bool showsOrigin(const Shape& shape);
std::vector<ShapeHandle> handlesOf(const Shape& shape);
Shape withHandleDragged(Shape shape, const ShapeHandle& handle, Vec2 travel, const HandleDetents& detents);
Shape grownBy(Shape shape, Vec2 change);

}  // namespace hitbox
