#include "scene/editing.h"

namespace hitbox {

double tidy(double value) {
    constexpr double kFinest = 1e9;
    return std::round(value * kFinest) / kFinest + 0.0;  // Adding zero turns -0 into 0.
}

Shape limited(Shape shape) {
    for (const ShapeField& field : fieldsOf(shape)) {
        const double lowest = field.role == ShapeField::Role::Size ? 0 : -kMaxCoordinate;
        double& number = numberIn(shape, field);
        number = std::clamp(tidy(number), lowest, kMaxCoordinate);
    }
    return shape;
}

Shape withOrigin(Shape shape, Vec2 newOrigin, OriginEdit edit) {
    if (!hasOrigin(shape)) return shape;
    if (edit == OriginEdit::KeepBox) shape = moved(shape, newOrigin - origin(shape));
    setOrigin(shape, newOrigin);
    return limited(shape);
}

std::array<OriginPreset, 3> originPresets(const Shape& shape) {
    // Placed at its own origin, a shape's coordinates are the origins that would mark them.
    const Bounds box = bounds(placedAt(shape, origin(shape)));
    return {{{"top-left", msg("Top-left"), box.topLeft()},
             {"centre", msg("Centre"), box.centre()},
             {"feet", msg("Feet"), {box.centre().x, box.bottom}}}};
}

Shape resizedBy(const Shape& shape, Vec2 change) {
    return limited(grownBy(shape, change));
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
