#include "pairs/common/listed_shapes.h"

#include "pairs/common/box.h"
#include "pairs/common/vector_helpers.h"
#include "shapes/contact.h"

namespace hitbox {
namespace {

TypeRef typeOfForm(ShapeForm form) {
    switch (form) {
        case ShapeForm::Point: return listedType(Point{});
        case ShapeForm::Circle: return listedType(Circle{});
        case ShapeForm::Rect: return listedType(Rect{});
        case ShapeForm::TurnedRect: return listedType(Rect{.angle = 1});
        case ShapeForm::Segment: return listedType(Segment{});
        case ShapeForm::Capsule: return listedType(Capsule{});
        case ShapeForm::Ray: return listedType(Ray{});
        case ShapeForm::Concave: return recordType("Concave", {{"parts", listType(cornersType())}});
        case ShapeForm::Convex:
        case ShapeForm::Polygon: break;
    }
    return recordType(Polygon::kNames.type, {{"corners", cornersType()}});
}

/// By itself, and as the first and the second of two.
std::array<std::string_view, 3> parameterNames(ShapeForm form) {
    constexpr std::array<std::array<std::string_view, 3>, kFormCount + 1> kNames{{{"p"},
                                                                                  {"circle"},
                                                                                  {"rect"},
                                                                                  {"box", "boxA", "boxB"},
                                                                                  {"segment", "a", "b"},
                                                                                  {"capsule", "a", "b"},
                                                                                  {"ray", "a", "b"},
                                                                                  {"polygon", "polygonA", "polygonB"},
                                                                                  {"concave", "concaveA", "concaveB"},
                                                                                  {"polygon"}}};
    return kNames[static_cast<size_t>(form)];
}

Value listOfPoints(const std::vector<Vec2>& points) {
    std::vector<Value> items;
    items.reserve(points.size());
    for (const Vec2 point : points) items.push_back(Value::of({{point.x}, {point.y}}));
    return Value::of(std::move(items));
}

/// A thin part with the seam for its diagonal, which lies within the polygon.
std::vector<Vec2> partAcross(const Bridge& seam, const Shape& polygon) {
    constexpr int kMostHalvings = 40;
    const Vec2 middle = (seam.from + seam.to) / 2;
    const std::vector<Hull> parts = hullsOf(polygon);
    const auto isBesideSeam = [&](Vec2 point) {
        return std::any_of(parts.begin(), parts.end(), [&](const Hull& part) {
            return holds(part, point, {}) && holds(part, seam.from, {}) && holds(part, seam.to, {});
        });
    };
    Vec2 aside = quarterTurned(seam.to - seam.from) / 8;
    for (int tries = 0; tries < kMostHalvings && !(isBesideSeam(middle + aside) && isBesideSeam(middle - aside));
         ++tries)
        aside = aside / 2;
    return {seam.from, middle - aside, seam.to, middle + aside};
}

Value listOfParts(const Shape& polygon, const Shape& other) {
    std::vector<Value> parts;
    for (const std::vector<Vec2>& part : std::get<Polygon>(polygon).parts()) parts.push_back(listOfPoints(part));
    // What lies along a seam is inside the polygon, but would only touch the parts on either side.
    if (const auto seam = seamUnder(polygon, other)) parts.push_back(listOfPoints(partAcross(*seam, polygon)));
    return Value::of(std::move(parts));
}

RoutineRef cornersOfRectRoutine() {
    static const RoutineRef kRoutine = [] {
        RoutineWriter code("cornersOfRect");
        code.keepQuiet();
        const Expr rect = code.parameter("rect", typeOfForm(ShapeForm::Rect));
        const Expr left = code.constant("left", rect["x"] - rect["origin_x"]);
        const Expr top = code.constant("top", rect["y"] - rect["origin_y"]);
        const Expr right = code.constant("right", left + rect["width"]);
        const Expr bottom = code.constant("bottom", top + rect["height"]);
        const Expr corners = code.variable("corners", makeList(pointType(), {}));
        for (const Expr& corner :
             {pointOf(left, top), pointOf(right, top), pointOf(right, bottom), pointOf(left, bottom)})
            code.append(corners, corner);
        return code.returns(corners);
    }();
    return kRoutine;
}

RoutineRef cornersOfBoxRoutine() {
    static const RoutineRef kRoutine = [] {
        RoutineWriter place("placeOn");
        place.keepQuiet();
        const Expr owner = place.parameter("box", typeOfForm(ShapeForm::TurnedRect));
        const Expr x = place.parameter("x", numberType());
        const Expr y = place.parameter("y", numberType());
        const Expr across = place.constant("across", call(arrowAtRoutine(), {owner["angle"]}));
        const Expr sceneX = place.constant("sceneX", owner["x"] + across["x"] * x - across["y"] * y);
        const Expr sceneY = place.constant("sceneY", owner["y"] + across["y"] * x + across["x"] * y);
        const RoutineRef placeOn = place.returns(pointOf(sceneX, sceneY));

        RoutineWriter code("cornersOfBox");
        code.keepQuiet();
        const Expr box = code.parameter("box", typeOfForm(ShapeForm::TurnedRect));
        const Expr left = code.constant("left", 0.0 - box["origin_x"]);
        const Expr top = code.constant("top", 0.0 - box["origin_y"]);
        const Expr right = code.constant("right", left + box["width"]);
        const Expr bottom = code.constant("bottom", top + box["height"]);
        const Expr corners = code.variable("corners", makeList(pointType(), {}));
        for (const auto& [ownX, ownY] : {std::pair(left, top), {right, top}, {right, bottom}, {left, bottom}})
            code.append(corners, call(placeOn, {box, ownX, ownY}));
        return code.returns(corners);
    }();
    return kRoutine;
}

}  // namespace

TypeRef pointType() {
    static const TypeRef kPoint = listedType(Point{});
    return kPoint;
}

TypeRef cornersType() {
    return listType(pointType());
}

std::vector<Vec2> pointsIn(const TypedValue& list) {
    std::vector<Vec2> points;
    points.reserve(list.size());
    for (size_t index = 0; index < list.size(); ++index)
        points.push_back({list.at(index).at(0).number(), list.at(index).at(1).number()});
    return points;
}

std::array<Expr, 2> writeParameters(RoutineWriter& code, const Pairing& pairing) {
    const bool alike = pairing.first == pairing.second;
    return {code.parameter(parameterNames(pairing.first)[alike ? 1 : 0], typeOfForm(pairing.first), Owner::First),
            code.parameter(parameterNames(pairing.second)[alike ? 2 : 0], typeOfForm(pairing.second), Owner::Second)};
}

Value listedValue(const Shape& shape, const ValueType& type, const Shape& other) {
    if (type.members.front().name == "corners") return Value::of({listOfPoints(cornersOf(shape))});
    if (type.members.front().name == "parts") return Value::of({listOfParts(shape, other)});
    std::vector<Value> members(type.members.size());
    for (const ShapeField& field : fieldsOf(shape)) members[type.indexOf(field.key)].number = numberIn(shape, field);
    return Value::of(std::move(members));
}

Expr cornersOfParameter(const Expr& shape, ShapeForm form) {
    if (form == ShapeForm::Rect) return call(cornersOfRectRoutine(), {shape});
    return form == ShapeForm::TurnedRect ? call(cornersOfBoxRoutine(), {shape}) : shape["corners"];
}

RoutineRef arrowAtRoutine() {
    static const RoutineRef kRoutine = [] {
        RoutineWriter trim("trim");
        trim.keepQuiet();
        const Expr v = trim.parameter("v", numberType());
        const Expr scale = trim.constant("scale", kTurnPrecision);
        trim.note(msg("So that a quarter turn gives exactly 0 and 1."));
        const RoutineRef trimmed = trim.returns(floorOf(v * scale + 0.5) / scale);

        RoutineWriter code("arrowAt");
        code.keepQuiet();
        const Expr degrees = code.parameter("degrees", numberType());
        const Expr radians = code.constant("radians", degrees % 360.0 * piConstant() / 180.0);
        const Expr x = code.constant("x", call(trimmed, {cosineOf(radians)}));
        const Expr y = code.constant("y", call(trimmed, {sineOf(radians)}));
        return code.returns(pointOf(x, y));
    }();
    return kRoutine;
}

}  // namespace hitbox
