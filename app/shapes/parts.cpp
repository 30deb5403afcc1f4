#include "shapes/parts.h"

namespace hitbox {
namespace {

ShapePart partForField(const Shape& shape, const ShapeField& field) {
    using Form = ShapePart::Form;
    const double value = numberIn(shape, field);
    const Vec2 pin = position(shape);
    const Bounds box = bounds(shape);
    if (field.role == ShapeField::Role::Position) return {field.key, Form::Spot, pin, pin, value};
    if (field.role == ShapeField::Role::Origin) {
        const Vec2 start = pin - origin(shape);
        const Vec2 elbow{pin.x, start.y};
        if (field.key == "origin_x") return {field.key, Form::Length, start, elbow, value};
        return {field.key, Form::Length, elbow, pin, value};
    }
    // Off the middle, where the shape's name stands.
    const Vec2 inside = box.topLeft() + box.size() * 0.22;
    if (field.key == "width") return {field.key, Form::Length, {box.left, inside.y}, {box.right, inside.y}, value};
    if (field.key == "height") return {field.key, Form::Length, {inside.x, box.top}, {inside.x, box.bottom}, value};
    return {field.key, Form::Length, centre(shape), centre(shape) + Vec2{value, 0}, value};
}

}  // namespace

std::vector<ShapePart> partsOf(const Shape& shape) {
    using Form = ShapePart::Form;
    std::vector<ShapePart> parts;
    for (const ShapeField& field : fieldsOf(shape)) parts.push_back(partForField(shape, field));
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
                               {"position", Form::Spot, pin, pin, std::nullopt, {"x", "y"}}});
    if (hasOrigin(shape))
        parts.push_back({"origin", Form::Length, pin - origin(shape), pin, std::nullopt, {"origin_x", "origin_y"}});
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
    if (share >= 1 || !areSameKind(from, to)) return between;
    for (const ShapeField& field : fieldsOf(to)) {
        const double start = numberIn(from, field);
        const double end = numberIn(to, field);
        // Dividing by a whole number gives the very double that its decimals name.
        const double perUnit = std::round(1 / grain);
        if (start != end) numberIn(between, field) = std::round((start + (end - start) * share) * perUnit) / perUnit;
    }
    return between;
}

}  // namespace hitbox
