#include "pairs/convention.h"

namespace hitbox {
namespace {

/// As amounts, for a shape whose picture loses these shares of its width and height.
Insets amountsOf(const Insets& shares, const Shape& hitbox) {
    const auto [left, top, right, bottom] = shares;
    const double width = bounds(hitbox).width() / (1 - left - right);
    const double height = bounds(hitbox).height() / (1 - top - bottom);
    return {left * width, top * height, right * width, bottom * height};
}

Shape writtenShape(Convention convention, const Insets& insets, Shape shape) {
    const auto [left, top, right, bottom] = insets;
    if (Rect* rect = std::get_if<Rect>(&shape)) {
        if (convention == Convention::Centred || convention == Convention::HalfSizes) {
            rect->placeAt(centre(shape));
            setOrigin(shape, {});
            if (convention == Convention::HalfSizes) rect->grow(Vec2{rect->width, rect->height} / -2);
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

Message conditionOfPart(Convention convention) {
    switch (convention) {
        case Convention::Centred: return msg("a rectangle's x and y are its centre");
        case Convention::CornerCircles: return msg("a circle's x and y are the top-left corner of its picture");
        case Convention::Diameters: return msg("a circle's size is its diameter");
        case Convention::Squares: return msg("every rectangle is a square");
        case Convention::HalfSizes: return msg("a rectangle's x and y are its centre, and its sizes are halves");
        case Convention::Radians: return msg("the angle is in radians");
        case Convention::CornerBoxes: return msg("a box's x and y are its top-left corner before it turns");
        default: return msg("the hitboxes are meant to be smaller than the pictures");
    }
}

bool partAppliesTo(Convention convention, const CodeTask& task) {
    const ShapePair& kinds = task.example;
    const auto isRect = [](const Shape& shape) { return isUprightKind(shape) && !isRound(shape); };
    const bool hasRect = isRect(kinds.a) || isRect(kinds.b);
    switch (convention) {
        case Convention::HalfSizes:
        case Convention::Centred: return hasRect && !task.origins;
        case Convention::Squares: return hasRect;
        case Convention::Inset: return (isRect(kinds.a) || isRound(kinds.a)) && (isRect(kinds.b) || isRound(kinds.b));
        case Convention::Radians:
        case Convention::CornerBoxes: return isTurned(kinds.a) || isTurned(kinds.b);
        default: return std::holds_alternative<Circle>(kinds.a) || std::holds_alternative<Circle>(kinds.b);
    }
}

}  // namespace

std::span<const Convention> partsOf(Convention convention) {
    using enum Convention;
    // Each in the order in which it rewrites a shape.
    static constexpr auto kJoined = std::to_array<std::array<Convention, 2>>({{Centred, Diameters},
                                                                              {Centred, Squares},
                                                                              {Inset, Centred},
                                                                              {CornerCircles, Diameters},
                                                                              {CornerCircles, Squares},
                                                                              {Diameters, Squares},
                                                                              {CornerBoxes, Radians}});
    constexpr size_t kSingles = kConventions.size() - kJoined.size();
    static_assert(kSingles == static_cast<size_t>(CentredDiameters));
    const auto index = static_cast<size_t>(convention);
    if (index < kSingles) return std::span(kConventions).subspan(index, 1);
    return kJoined[index - kSingles];
}

bool hasPart(std::optional<Convention> convention, Convention part) {
    if (!convention) return false;
    const std::span<const Convention> parts = partsOf(*convention);
    return parts.front() == part || parts.back() == part;
}

std::string conditionOf(Convention convention) {
    const std::span<const Convention> parts = partsOf(convention);
    if (parts.size() == 1) return tr(conditionOfPart(convention));
    return tr("{}, and {}", tr(conditionOfPart(parts.front())), tr(conditionOfPart(parts.back())));
}

bool appliesTo(Convention convention, const CodeTask& task) {
    const std::span<const Convention> parts = partsOf(convention);
    return partAppliesTo(parts.front(), task) && partAppliesTo(parts.back(), task);
}

ShapePair admittedBy(std::optional<Convention> convention, ShapePair pair) {
    if (!hasPart(convention, Convention::Squares)) return pair;
    for (Shape* shape : {&pair.a, &pair.b}) {
        if (Rect* rect = std::get_if<Rect>(shape)) rect->height = rect->width;
    }
    return pair;
}

ShapePair writtenFor(const Reading& reading, const ShapePair& pair) {
    if (!reading.convention) return pair;
    const auto written = [&](Shape shape, const Insets& given) {
        const Insets insets = reading.insetsAreShares ? amountsOf(given, shape) : given;
        for (const Convention part : partsOf(*reading.convention)) shape = writtenShape(part, insets, std::move(shape));
        return shape;
    };
    return {written(pair.a, reading.insets[0]), written(pair.b, reading.insets[1])};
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
    if (std::holds_alternative<Rect>(shape) && hasPart(convention, Convention::Squares)) return kOfSquare;
    if (!std::holds_alternative<Circle>(shape)) return {};
    if (hasPart(convention, Convention::Diameters)) return kOfDiameter;
    if (hasPart(convention, Convention::CornerCircles)) return kOfPicture;
    return {};
}

}  // namespace hitbox
