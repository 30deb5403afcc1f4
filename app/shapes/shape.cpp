#include "shapes/shape.h"

#include <utility>
#include "geometry/outline.h"

namespace hitbox {
namespace {

template <class Kind>
concept KindWithOrigin = requires(Kind shape) {
    shape.originX;
    shape.originY;
};

bool isOriginField(const ShapeField& field) {
    return field.role == ShapeField::Role::Origin;
}

template <size_t... Indices>
std::array<Shape, kKindCount> makeBlankShapes(std::index_sequence<Indices...> /*indices*/) {
    return {Shape(std::in_place_index<Indices>)...};
}

}  // namespace

std::span<const Shape> blankShapes() {
    static const auto kBlanks = makeBlankShapes(std::make_index_sequence<kKindCount>());
    return kBlanks;
}

std::span<const Shape> firstKinds() {
    static const std::array<Shape, 3> kFirst{Rect{}, Circle{}, Point{}};
    return kFirst;
}

std::span<const Shape> laterKinds() {
    return blankShapes().subspan(firstKinds().size());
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
    return {fields.begin(), std::find_if(fields.begin(), fields.end(), isOriginField)};
}

std::span<const ShapeField> settableFields(const Shape& shape) {
    return std::visit(
        [](const auto& kind) {
            if constexpr (requires { kind.settableFields(); }) return kind.settableFields();
            return kind.fields();
        },
        shape);
}

std::vector<ShapeField> writtenFields(const Shape& shape) {
    const std::span<const ShapeField> all = fieldsOf(shape);
    std::vector<ShapeField> fields(all.begin(), all.end());
    if (origin(shape) == Vec2{}) std::erase_if(fields, isOriginField);
    return fields;
}

bool takesCorners(const Shape& shape) {
    return std::holds_alternative<Polygon>(shape);
}

void setCorners(Shape& shape, std::vector<Vec2> corners) {
    std::get<Polygon>(shape).points = std::move(corners);
}

std::string formFault(const Shape& shape) {
    return std::visit(
        [](const auto& kind) {
            if constexpr (requires { kind.fault(); }) return kind.fault();
            return std::string();
        },
        shape);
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
    std::visit(
        [&]<class Kind>(Kind& kind) {
            if constexpr (KindWithOrigin<Kind>) {
                kind.originX = origin.x;
                kind.originY = origin.y;
            }
        },
        shape);
}

Vec2 originStart(const Shape& shape) {
    return cornersOf(shape).front();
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

std::vector<Vec2> cornersOf(const Shape& shape) {
    return std::visit(
        [](const auto& kind) {
            if constexpr (requires { kind.corners(); }) return kind.corners();
            return kind.hulls().front().corners();
        },
        shape);
}

bool isConcave(const Shape& shape) {
    const Polygon* polygon = std::get_if<Polygon>(&shape);
    return polygon && !isConvex(polygon->points);
}

bool isEndless(const Shape& shape) {
    return std::holds_alternative<Ray>(shape);
}

Bounds reachOf(const Shape& shape) {
    const Ray* ray = std::get_if<Ray>(&shape);
    return ray ? ray->hulls().front().bounds() : bounds(shape);
}

Bounds core(const Shape& shape) {
    return std::visit(
        [](const auto& kind) -> Bounds {
            if constexpr (requires { kind.core(); }) return kind.core();
            return kind.hulls().front().core();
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
    return std::visit(
        [](const auto& kind) {
            if constexpr (requires { kind.radius; }) return kind.radius;
            return 0.0;
        },
        shape);
}

bool isRound(const Shape& shape) {
    return std::holds_alternative<Point>(shape) || std::holds_alternative<Circle>(shape);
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
