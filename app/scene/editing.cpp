#include "scene/editing.h"

#include "shapes/knobs.h"

namespace hitbox {
namespace {

/// On a slant it is rounded, to about a ten-thousandth of the shape's size.
Vec2 alongOwnAxes(const Shape& shape, Vec2 step) {
    if (!isTurned(shape)) return step;
    const Vec2 across = ownAxes(shape).across;
    const Vec2 exact = across * step.x + quarterTurned(across) * step.y;
    if (across.x == 0 || across.y == 0) return exact;
    const double size = std::max(length(bounds(turnedTo(shape, 0)).size()), 1e-4);
    const double perUnit = std::max(100.0, std::pow(10, 4 - std::floor(std::log10(size))));
    return Vec2{std::round(exact.x * perUnit), std::round(exact.y * perUnit)} / perUnit;
}

}  // namespace

double tidy(double value) {
    constexpr double kFinest = 1e9;
    return std::round(value * kFinest) / kFinest + 0.0;  // Adding zero turns -0 into 0.
}

Shape limited(Shape shape) {
    // The first corner alone is a position in a kind with one; the others must all come back by the same way.
    Bounds points = Bounds::around(position(shape));
    const std::span<const ShapeField> fields = fieldsOf(shape);
    for (size_t index = 2; index + 1 < fields.size() && fields[index].role == ShapeField::Role::Position; index += 2)
        points = points.joined(Bounds::around({numberIn(shape, fields[index]), numberIn(shape, fields[index + 1])}));
    const Bounds allowed = Bounds{}.grown(kMaxCoordinate);
    if (!allowed.encloses(points)) {
        const Vec2 before = position(shape) - points.topLeft();
        const Vec2 after = points.bottomRight() - position(shape);
        const Bounds places{allowed.left + before.x, allowed.top + before.y, allowed.right - after.x,
                            allowed.bottom - after.y};
        shape = placedAt(shape, places.nearestTo(position(shape)));
    }
    Shape tidied = shape;
    for (const ShapeField& field : fields) {
        const double lowest = field.role == ShapeField::Role::Size ? 0 : -kMaxCoordinate;
        double& number = numberIn(shape, field);
        number = std::clamp(number, lowest, kMaxCoordinate);
        numberIn(tidied, field) = tidy(number);
    }
    return tidied == shape || formFault(tidied).empty() ? tidied : shape;
}

Shape limitedOr(const Shape& wanted, const Shape& fallback) {
    Shape shape = limited(wanted);
    return formFault(shape).empty() ? shape : fallback;
}

Shape withOrigin(Shape shape, Vec2 newOrigin, OriginEdit edit) {
    if (!hasOrigin(shape)) return shape;
    if (edit == OriginEdit::KeepBox) shape = moved(shape, alongOwnAxes(shape, newOrigin - origin(shape)));
    setOrigin(shape, newOrigin);
    return limited(shape);
}

std::array<OriginPreset, 3> originPresets(const Shape& shape) {
    // Upright and placed at its own origin, a shape's coordinates are the origins that would mark them.
    const Bounds box = bounds(placedAt(turnedTo(shape, 0), origin(shape)));
    return {{{"top-left", msg("Top-left"), box.topLeft()},
             {"centre", msg("Centre"), box.centre()},
             {"feet", msg("Feet"), {box.centre().x, box.bottom}}}};
}

Shape resizedBy(const Shape& shape, Vec2 change) {
    return limitedOr(grownBy(shape, change), shape);
}

std::optional<size_t> addShape(Scene& scene, SceneShape entry) {
    if (scene.shapes.size() >= kMaxShapes) return std::nullopt;
    entry.shape = limited(entry.shape);
    scene.shapes.push_back(std::move(entry));
    return scene.shapes.size() - 1;
}

void removeShape(Scene& scene, size_t index) {
    scene.shapes.erase(scene.shapes.begin() + static_cast<ptrdiff_t>(index));
    const bool lostA = scene.a == index;
    const bool lostB = scene.b == index;
    if (scene.a > index) --scene.a;
    if (scene.b > index) --scene.b;
    if (lostA) scene.a = scene.b == 0 ? 1 : 0;
    if (lostB) scene.b = scene.a == 0 ? 1 : 0;
    if (!scene.hasPair()) {
        scene.a = 0;
        scene.b = 1;
    }
}

void chooseA(Scene& scene, size_t index) {
    if (!scene.hasPair()) return;
    if (scene.b == index) scene.b = scene.a;
    scene.a = index;
}

void chooseB(Scene& scene, size_t index) {
    if (!scene.hasPair()) return;
    if (scene.a == index) scene.a = scene.b;
    scene.b = index;
}

}  // namespace hitbox
