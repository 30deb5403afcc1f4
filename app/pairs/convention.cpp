#include "pairs/convention.h"

namespace hitbox {
namespace {

Shape writtenShape(Convention convention, const Insets& insets, Shape shape) {
    const auto [left, top, right, bottom] = insets;
    if (Rect* rect = std::get_if<Rect>(&shape)) {
        if (convention == Convention::Centred) {
            rect->placeAt(centre(shape));
            setOrigin(shape, {});
        } else if (convention == Convention::Inset) {
            rect->placeAt(rect->position() - Vec2{left, top});
            rect->grow({left + right, top + bottom});
        } else if (convention == Convention::Radians) {
            rect->angle *= kPi / 180;
        } else if (convention == Convention::CornerBoxes) {
            rect->placeAt(rect->position() - Vec2{rect->width, rect->height} / 2);
        }
    } else if (Circle* circle = std::get_if<Circle>(&shape)) {
        if (convention == Convention::CornerCircles) return moved(shape, {-circle->radius, -circle->radius});
        if (convention == Convention::Diameters) circle->radius *= 2;
        if (convention == Convention::Inset) circle->radius += left;
    }
    return shape;
}

}  // namespace

Message conditionOf(Convention convention) {
    switch (convention) {
        case Convention::Centred: return msg("a rectangle's x and y are its centre");
        case Convention::CornerCircles: return msg("a circle's x and y are the top-left corner of its picture");
        case Convention::Diameters: return msg("a circle's size is its diameter");
        case Convention::Squares: return msg("every rectangle is a square");
        case Convention::Radians: return msg("the angle is in radians");
        case Convention::CornerBoxes: return msg("a box's x and y are its top-left corner before it turns");
        case Convention::Inset: break;
    }
    return msg("the hitboxes are meant to be smaller than the pictures");
}

bool appliesTo(Convention convention, const CodeTask& task) {
    const ShapePair& kinds = task.example;
    const auto isRect = [](const Shape& shape) { return isUprightKind(shape) && !isRound(shape); };
    const bool hasRect = isRect(kinds.a) || isRect(kinds.b);
    switch (convention) {
        case Convention::Centred: return hasRect && !task.origins;
        case Convention::Squares: return hasRect;
        case Convention::Inset: return (isRect(kinds.a) || isRound(kinds.a)) && (isRect(kinds.b) || isRound(kinds.b));
        case Convention::Radians:
        case Convention::CornerBoxes: return isTurned(kinds.a) || isTurned(kinds.b);
        case Convention::CornerCircles:
        case Convention::Diameters: break;
    }
    return std::holds_alternative<Circle>(kinds.a) || std::holds_alternative<Circle>(kinds.b);
}

ShapePair admittedBy(std::optional<Convention> convention, ShapePair pair) {
    if (convention != Convention::Squares) return pair;
    for (Shape* shape : {&pair.a, &pair.b}) {
        if (Rect* rect = std::get_if<Rect>(shape)) rect->height = rect->width;
    }
    return pair;
}

ShapePair writtenFor(const Reading& reading, const ShapePair& pair) {
    if (!reading.convention) return pair;
    return {writtenShape(*reading.convention, reading.insets[0], pair.a),
            writtenShape(*reading.convention, reading.insets[1], pair.b)};
}

Shape withoutOrigin(const Shape& shape, const CodeTask& task) {
    const Rect* box = std::get_if<Rect>(&shape);
    if (!box || !isTurned(task.exampleOf(shape))) return moved(shape, -origin(shape));
    return placedAt(shape, box->axes().toScene(box->ownEdges().centre()));
}

std::span<const ExtraField> extraFields(const Shape& shape, std::optional<Convention> convention) {
    static constexpr std::array<ExtraField, 1> kOfSquare{{{"size"}}};
    static constexpr std::array<ExtraField, 4> kOfDiameter{{{"size"}, {"width"}, {"height"}, {"diameter"}}};
    static constexpr std::array<ExtraField, 3> kOfPicture{{{"size", 2}, {"width", 2}, {"height", 2}}};
    if (std::holds_alternative<Rect>(shape) && convention == Convention::Squares) return kOfSquare;
    if (!std::holds_alternative<Circle>(shape)) return {};
    if (convention == Convention::Diameters) return kOfDiameter;
    if (convention == Convention::CornerCircles) return kOfPicture;
    return {};
}

}  // namespace hitbox
