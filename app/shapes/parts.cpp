#include "shapes/parts.h"

namespace hitbox {
namespace {

ShapePart partForField(const Shape& shape, const ShapeField& field) {
    using Form = ShapePart::Form;
    const double value = numberIn(shape, field);
    const Vec2 pin = position(shape);
    if (field.role == ShapeField::Role::Position) {
        // Such fields come first, two for each point.
        const size_t point = field.index / 2;
        const Vec2 spot = point == 0 ? pin : cornersOf(shape)[point];
        return {field.key, Form::Spot, spot, spot, value};
    }
    if (field.role == ShapeField::Role::Angle) return {field.key, Form::Spot, pin, pin, value};
    if (field.role == ShapeField::Role::Heading) {
        const Vec2 tip = cornersOf(shape).back();
        const Vec2 elbow{tip.x, pin.y};
        return field.key == "dx" ? ShapePart{field.key, Form::Length, pin, elbow, value}
                                 : ShapePart{field.key, Form::Length, elbow, tip, value};
    }
    if (field.role == ShapeField::Role::Origin) {
        const Vec2 start = pin - origin(shape);
        const Vec2 elbow{pin.x, start.y};
        if (field.key == "origin_x") return {field.key, Form::Length, start, elbow, value};
        return {field.key, Form::Length, elbow, pin, value};
    }
    const Bounds box = bounds(shape);
    // Off the middle, where the shape's name stands.
    const Vec2 inside = box.topLeft() + box.size() * 0.22;
    if (field.key == "width") return {field.key, Form::Length, {box.left, inside.y}, {box.right, inside.y}, value};
    if (field.key == "height") return {field.key, Form::Length, {inside.x, box.top}, {inside.x, box.bottom}, value};
    const std::vector<Vec2> spine = cornersOf(shape);
    const Vec2 outward = -quarterTurned(direction(spine.back() - spine.front(), {0, 1}));
    return {field.key, Form::Length, centre(shape), centre(shape) + outward * value, value};
}

/// A turned rectangle's lengths are those of the upright one, turned with it.
ShapePart partForFieldOfAny(const Shape& shape, const ShapeField& field) {
    const Rect* rect = std::get_if<Rect>(&shape);
    if (!rect || !rect->isTurned() || field.role == ShapeField::Role::Angle) return partForField(shape, field);
    ShapePart part = partForField(makeTurnedRect(*rect, 0), field);
    for (Vec2* end : {&part.from, &part.to}) *end = rect->axes().toScene(*end - rect->position());
    return part;
}

}  // namespace

std::vector<ShapePart> partsOf(const Shape& shape) {
    using Form = ShapePart::Form;
    std::vector<ShapePart> parts;
    for (const ShapeField& field : settableFields(shape)) parts.push_back(partForFieldOfAny(shape, field));
    const Bounds box = bounds(shape);
    const Vec2 topRight{box.right, box.top};
    const Vec2 bottomLeft{box.left, box.bottom};
    const Vec2 middle = centre(shape);
    const Vec2 pin = position(shape);
    parts.insert(parts.end(), {{"left", Form::Edge, box.topLeft(), bottomLeft, box.left},
                               {"top", Form::Edge, box.topLeft(), topRight, box.top},
                               {"right", Form::Edge, topRight, box.bottomRight(), box.right},
                               {"bottom", Form::Edge, bottomLeft, box.bottomRight(), box.bottom},
                               {"cx", Form::Spot, middle, middle, middle.x},
                               {"cy", Form::Spot, middle, middle, middle.y},
                               {"centre", Form::Spot, middle, middle, std::nullopt, {"cx", "cy"}},
                               {"position", Form::Spot, pin, pin, std::nullopt, {parts[0].key, parts[1].key}}});
    if (hasOrigin(shape))
        parts.push_back({"origin", Form::Length, originStart(shape), pin, std::nullopt, {"origin_x", "origin_y"}});
    if (parts[0].key == "x1" && !takesCorners(shape)) {
        const Vec2 end = cornersOf(shape).back();
        parts.insert(parts.end(), {{"start", Form::Spot, pin, pin, std::nullopt, {"x1", "y1"}},
                                   {"end", Form::Spot, end, end, std::nullopt, {"x2", "y2"}},
                                   {"length", Form::Length, pin, end, length(end - pin)}});
    }
    return parts;
}

std::optional<ShapePart> partOf(const Shape& shape, std::string_view key) {
    for (const ShapePart& part : partsOf(shape)) {
        if (part.key == key) return part;
    }
    return std::nullopt;
}

Shape partWay(const Shape& from, const Shape& to, double share, double grain) {
    Shape between = to;
    if (share >= 1 || !areSameKind(from, to) || settableFields(from).size() != settableFields(to).size())
        return between;
    for (const ShapeField& field : settableFields(to)) {
        const double start = numberIn(from, field);
        const double end = numberIn(to, field);
        // Dividing by a whole number gives the very double that its decimals name.
        const double perUnit = std::round(1 / grain);
        if (start != end) numberIn(between, field) = std::round((start + (end - start) * share) * perUnit) / perUnit;
    }
    return formFault(between).empty() ? between : from;
}

}  // namespace hitbox
