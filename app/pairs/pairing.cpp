#include "pairs/pairing.h"

#include "geometry/outline.h"

namespace hitbox {

ShapeForm plainestForm(const Shape& shape) {
    if (const Rect* rect = std::get_if<Rect>(&shape)) return rect->isTurned() ? ShapeForm::TurnedRect : ShapeForm::Rect;
    if (isRound(shape)) return radiusOf(shape) > 0 ? ShapeForm::Circle : ShapeForm::Point;
    if (const Polygon* polygon = std::get_if<Polygon>(&shape)) {
        if (isFlat(polygon->points)) return ShapeForm::Segment;
        return isConvex(polygon->points) ? ShapeForm::Convex : ShapeForm::Concave;
    }
    if (isEndless(shape)) return ShapeForm::Ray;
    return radiusOf(shape) > 0 ? ShapeForm::Capsule : ShapeForm::Segment;
}

Shape plainest(const Shape& shape) {
    const ShapeForm form = plainestForm(shape);
    if (form == ShapeForm::Point) return Point{centre(shape).x, centre(shape).y};
    if (form != ShapeForm::Segment) return shape;
    const std::vector<Vec2> ends = takesCorners(shape) ? hullsOf(shape).front().corners() : cornersOf(shape);
    return Segment{ends.front(), ends.back()};
}

}  // namespace hitbox
