#include "shapes/shape.h"

#include <utility>

namespace hitbox {
namespace {

template <class Kind>
concept KindWithOrigin = requires(Kind shape) {
    shape.originX;
    shape.originY;
};

template <size_t... Indices>
std::array<Shape, kKindCount> makeBlankShapes(std::index_sequence<Indices...> /*indices*/) {
    return {Shape(std::in_place_index<Indices>)...};
}

}  // namespace

std::span<const Shape> blankShapes() {
    static const auto kBlanks = makeBlankShapes(std::make_index_sequence<kKindCount>());
    return kBlanks;
}

std::span<const std::string_view> kindIds() {
    static const std::vector<std::string_view> kIds = [] {
        std::vector<std::string_view> ids;
        for (const Shape& blank : blankShapes()) ids.push_back(namesOf(blank).id);
        return ids;
    }();
    return kIds;
}

const KindNames& namesOf(const Shape& shape) {
    return std::visit([]<class Kind>(const Kind&) -> const KindNames& { return Kind::kNames; }, shape);
}

const KindSentences& sentencesOf(const Shape& shape) {
    return std::visit([]<class Kind>(const Kind&) -> const KindSentences& { return Kind::kSentences; }, shape);
}

bool areSameKind(const Shape& a, const Shape& b) {
    return a.index() == b.index();
}

Shape sampleLike(const Shape& shape, Vec2 middle, double unit) {
    return std::visit([&]<class Kind>(const Kind&) -> Shape { return Kind::sample(middle, unit); }, shape);
}

Shape filling(const Shape& shape, const Bounds& box) {
    return std::visit([&]<class Kind>(const Kind&) -> Shape { return Kind::filling(box); }, shape);
}

std::span<const ShapeField> fieldsOf(const Shape& shape) {
    return std::visit([](const auto& kind) { return kind.fields(); }, shape);
}

std::span<const ShapeField> fieldsButOrigin(const Shape& shape) {
    const std::span<const ShapeField> fields = fieldsOf(shape);
    return hasOrigin(shape) ? fields.first(fields.size() - 2) : fields;
}

std::span<const ShapeField> writtenFields(const Shape& shape) {
    return origin(shape) == Vec2{} ? fieldsButOrigin(shape) : fieldsOf(shape);
}

double& numberIn(Shape& shape, const ShapeField& field) {
    return std::visit([&](auto& kind) -> double& { return kind.number(field.index); }, shape);
}

double numberIn(const Shape& shape, const ShapeField& field) {
    // Nothing is written, and it saves each kind from listing its numbers twice.
    return numberIn(const_cast<Shape&>(shape), field);
}

Vec2 position(const Shape& shape) {
    return std::visit([](const auto& kind) { return kind.position(); }, shape);
}

Shape placedAt(Shape shape, Vec2 where) {
    std::visit([&](auto& kind) { kind.placeAt(where); }, shape);
    return shape;
}

Shape moved(const Shape& shape, Vec2 by) {
    return placedAt(shape, position(shape) + by);
}

bool hasOrigin(const Shape& shape) {
    return std::visit([]<class Kind>(const Kind&) { return KindWithOrigin<Kind>; }, shape);
}

Vec2 origin(const Shape& shape) {
    return std::visit(
        []<class Kind>(const Kind& kind) {
            if constexpr (KindWithOrigin<Kind>) return Vec2{kind.originX, kind.originY};
            return Vec2{};
        },
        shape);
}

void setOrigin(Shape& shape, Vec2 origin) {
    if (!hasOrigin(shape)) return;
    const std::span<const ShapeField> fields = fieldsOf(shape).last(2);
    numberIn(shape, fields[0]) = origin.x;
    numberIn(shape, fields[1]) = origin.y;
}

bool hasSize(const Shape& shape) {
    const std::span<const ShapeField> fields = fieldsOf(shape);
    return std::any_of(fields.begin(), fields.end(),
                       [](const ShapeField& field) { return field.role == ShapeField::Role::Size; });
}

bool haveSameSizes(const Shape& a, const Shape& b) {
    const std::span<const ShapeField> fields = fieldsOf(a);
    return areSameKind(a, b) && std::all_of(fields.begin(), fields.end(), [&](const ShapeField& field) {
               return field.role != ShapeField::Role::Size || numberIn(a, field) == numberIn(b, field);
           });
}

Shape withPositiveSizes(Shape shape) {
    std::visit([](auto& kind) { kind.makeSizesPositive(); }, shape);
    return shape;
}

std::vector<Hull> hullsOf(const Shape& shape) {
    return std::visit(
        [](const auto& kind) {
            const auto hulls = kind.hulls();
            return std::vector<Hull>(hulls.begin(), hulls.end());
        },
        shape);
}

Bounds core(const Shape& shape) {
    return std::visit(
        [](const auto& kind) {
            const auto hulls = kind.hulls();
            Bounds all = hulls.front().core();
            for (size_t index = 1; index < hulls.size(); ++index) all = all.joined(hulls[index].core());
            return all;
        },
        shape);
}

Bounds bounds(const Shape& shape) {
    return core(shape).grown(radiusOf(shape));
}

Vec2 centre(const Shape& shape) {
    return core(shape).centre();
}

double radiusOf(const Shape& shape) {
    return std::visit([](const auto& kind) { return kind.hulls().front().radius(); }, shape);
}

bool isRound(const Shape& shape) {
    return std::visit([](const auto& kind) { return kind.hulls().front().isDisc(); }, shape);
}

Shape thickened(const Shape& shape, double margin) {
    return std::visit([&](const auto& kind) -> Shape { return kind.thickened(margin); }, shape);
}

bool showsOrigin(const Shape& shape) {
    return std::visit([](const auto& kind) { return kind.showsOrigin(); }, shape);
}

std::vector<ShapeHandle> handlesOf(const Shape& shape) {
    return std::visit([](const auto& kind) { return kind.handles(); }, shape);
}

Shape withHandleDragged(Shape shape, const ShapeHandle& handle, Vec2 travel, const HandleDetents& detents) {
    std::visit([&](auto& kind) { kind.drag(handle, travel, detents); }, shape);
    return shape;
}

Shape grownBy(Shape shape, Vec2 change) {
    std::visit([&](auto& kind) { kind.grow(change); }, shape);
    return shape;
}

}  // namespace hitbox
