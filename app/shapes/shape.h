#pragma once

#include <variant>

#include "shapes/circle.h"
#include "shapes/point.h"
#include "shapes/polygon.h"
#include "shapes/ray.h"
#include "shapes/rect.h"
#include "shapes/segment.h"

namespace hitbox {

template <KindOfShape... Kinds>
using OneKindOf = std::variant<Kinds...>;

/// The one list of the kinds. Only this folder and pairs/ may ask which a shape is.
using Shape = OneKindOf<Point, Circle, Rect, Segment, Capsule, Ray, Polygon>;
inline constexpr size_t kKindCount = std::variant_size_v<Shape>;

inline Shape makeRect(double x, double y, double width, double height, double originX = 0, double originY = 0) {
    return Rect{x, y, width, height, originX, originY};
}
inline Shape makeCircle(double x, double y, double radius, double originX = 0, double originY = 0) {
    return Circle{x, y, radius, originX, originY};
}
inline Shape makePoint(double x, double y) {
    return Point{x, y};
}

inline Shape makeTurnedRect(Rect upright, double angle) {
    upright.angle = angle;
    return upright;
}

// The kinds, and their names.

/// A shape of each kind with every number zero, in the order of the list.
std::span<const Shape> blankShapes();

/// The same in the order of menus: those of the course's first part, and then the rest.
std::span<const Shape> firstKinds();
std::span<const Shape> laterKinds();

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

/// Those that it cannot do without: all but an origin and an angle.
std::span<const ShapeField> fieldsButOrigin(const Shape& shape);

/// Its fields and those that it could be given, such as an upright rectangle's angle.
std::span<const ShapeField> settableFields(const Shape& shape);

/// Those that a file or a command spells out: an origin of zero is left off.
std::vector<ShapeField> writtenFields(const Shape& shape);

/// Whether it takes any number of corners, from kFewestCorners to kMostCorners.
bool takesCorners(const Shape& shape);

/// Requires takesCorners().
void setCorners(Shape& shape, std::vector<Vec2> corners);

/// What is wrong with it besides a negative size; empty when nothing is.
std::string formFault(const Shape& shape);

double& numberIn(Shape& shape, const ShapeField& field);
double numberIn(const Shape& shape, const ShapeField& field);

Vec2 position(const Shape& shape);
Shape placedAt(Shape shape, Vec2 where);
Shape moved(const Shape& shape, Vec2 by);

bool hasOrigin(const Shape& shape);
Vec2 origin(const Shape& shape);  ///< Zero for a kind that has none.
void setOrigin(Shape& shape, Vec2 origin);

/// The point from which its origin is measured: a rectangle's own top-left corner, or a circle's centre.
Vec2 originStart(const Shape& shape);

/// Whether any of its fields is a size, be it zero.
bool hasSize(const Shape& shape);

/// False for two of different kinds.
bool haveSameSizes(const Shape& a, const Shape& b);

/// The same area, written with no negative size.
Shape withPositiveSizes(Shape shape);

// Its geometry.

std::vector<Hull> hullsOf(const Shape& shape);

/// Its own corners or ends, in their order. A round shape has just its centre.
std::vector<Vec2> cornersOf(const Shape& shape);

/// Whether it is a point, a circle or an upright rectangle.
inline bool isUprightKind(const Shape& shape) {
    if (const Rect* rect = std::get_if<Rect>(&shape)) return !rect->isTurned();
    return std::holds_alternative<Circle>(shape) || std::holds_alternative<Point>(shape);
}

inline bool isTurned(const Shape& shape) {
    return std::holds_alternative<Rect>(shape) && !isUprightKind(shape);
}

/// Whether it has several hulls.
bool isConcave(const Shape& shape);

/// Whether it is a ray. Its hull then reaches past every shape within the limits, but two rays may meet further away.
bool isEndless(const Shape& shape);

/// The upright box around all of its hulls.
Bounds reachOf(const Shape& shape);

/// The upright box around the shape without its radius: a rectangle's own edges, or a circle's centre. Of a ray, these
/// take only the first step.
Bounds core(const Shape& shape);
Bounds bounds(const Shape& shape);
Vec2 centre(const Shape& shape);
double radiusOf(const Shape& shape);

/// Whether it is of a kind that has one, be it zero.
inline bool hasRadius(const Shape& shape) {
    return std::holds_alternative<Circle>(shape) || std::holds_alternative<Capsule>(shape);
}

/// Whether it is of a kind that is all that lies within some distance of one point.
bool isRound(const Shape& shape);

/// With a margin on every side. It may be of another kind.
Shape thickened(const Shape& shape, double margin);

// Its handles.

bool showsOrigin(const Shape& shape);
std::vector<ShapeHandle> handlesOf(const Shape& shape);
Shape withHandleDragged(Shape shape, const ShapeHandle& handle, Vec2 travel, const HandleDetents& detents);
Shape grownBy(Shape shape, Vec2 change);

}  // namespace hitbox
