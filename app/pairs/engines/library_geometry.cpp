#include "pairs/engines/library_geometry.h"

#include "pairs/trace.h"

namespace hitbox::library {
namespace {

/// What a rectangle covers of one axis.
template <class Number>
struct AxisCover {
    char axis;
    Number from;
    Number to;
};

template <class Number>
std::array<AxisCover<Number>, 2> coversOf(const Rect& rect) {
    const Spot<Number> corner(rect.position());
    const Spot<Number> opposite = corner + Spot<Number>(Vec2{rect.width, rect.height});
    return {{{'x', corner.x, opposite.x}, {'y', corner.y, opposite.y}}};
}

}  // namespace

std::string shown(float number) {
    return number == 0 ? "0" : fmt::format("{:.9g}", static_cast<double>(number));
}

std::optional<Finding> ifEmpty(const Rect& rect) {
    if (rect.width > 0 && rect.height > 0) return std::nullopt;
    return Finding{.hit = false,
                   .sentence = tr("A rectangle of {} by {} is empty, and a zero-size rectangle hits nothing.",
                                  roundedNumber(rect.width, 6), roundedNumber(rect.height, 6)),
                   .ownRule = true};
}

template <class Number>
Finding rectsMeet(const Rect& a, const Rect& b, Touching touching) {
    const auto first = coversOf<Number>(a);
    const auto second = coversOf<Number>(b);
    std::string touch;
    for (size_t index = 0; index < first.size(); ++index) {
        const char axis = first[index].axis;
        const Number start = std::max(first[index].from, second[index].from);
        const Number end = std::min(first[index].to, second[index].to);
        if (end < start) {
            return {.hit = false,
                    .sentence = tr("One rectangle ends at {0} = {1}, before the other starts at {0} = {2}.", axis,
                                   shown(end), shown(start))};
        }
        if (first[index].to != second[index].from && second[index].to != first[index].from) continue;
        touch = touching == Touching::Hit
                    ? tr("The rectangles touch at {} = {}, which counts as a hit.", axis, shown(end))
                    : tr("The rectangles only touch, at {} = {}, which counts as a miss.", axis, shown(end));
    }
    if (!touch.empty()) return {.hit = touching == Touching::Hit, .sentence = touch};
    return {.hit = true, .sentence = tr("The rectangles overlap along both x and y.")};
}

template <class Number>
Finding rectHolds(const Rect& rect, const Point& point, FarEdges farEdges) {
    const Spot<Number> spot(point.position());
    std::optional<Finding> onEdge;
    for (const auto& [axis, from, to] : coversOf<Number>(rect)) {
        const Number at = axis == 'x' ? spot.x : spot.y;
        if (at < from || at > to) {
            return {.hit = false,
                    .sentence =
                        tr("The point's {} = {} is not between {} and {}.", axis, shown(at), shown(from), shown(to))};
        }
        if (at == to && farEdges == FarEdges::Outside) {
            return {.hit = false,
                    .sentence = axis == 'x' ? tr("A point on the right edge, x = {}, is outside: only the left and "
                                                 "top edges count.",
                                                 shown(at))
                                            : tr("A point on the bottom edge, y = {}, is outside: only the left and "
                                                 "top edges count.",
                                                 shown(at)),
                    .ownRule = true};
        }
        if (at == from || at == to)
            onEdge = Finding{.hit = true, .sentence = tr("A point on the edge at {} = {} is inside.", axis, shown(at))};
    }
    return onEdge.value_or(Finding{.hit = true, .sentence = tr("The point is between the edges along both x and y.")});
}

template <class Number>
Finding withinReach(Spot<Number> offset, Number reach) {
    const std::string distance = shown(offset.squared());
    const std::string limit = shown(reach * reach);
    if (offset.squared() <= reach * reach) {
        return {.hit = true,
                .sentence = tr("The squared distance, {}, is no more than {}² = {}.", distance, shown(reach), limit)};
    }
    return {.hit = false,
            .sentence = tr("The squared distance, {}, is more than {}² = {}.", distance, shown(reach), limit)};
}

Finding withinReachByRoot(Vec2 offset, double reach) {
    const double distance = std::sqrt(dot(offset, offset));
    if (distance <= reach) {
        return {.hit = true,
                .sentence =
                    tr("The distance, {}, is no more than the sum of the radii, {}.", shown(distance), shown(reach))};
    }
    return {.hit = false,
            .sentence = tr("The distance, {}, is more than the sum of the radii, {}.", shown(distance), shown(reach))};
}

template <class Number>
Finding circleMeetsRect(Spot<Number> offset, Number radius, const Rect& rect) {
    const Spot<Number> half = Spot<Number>(Vec2{rect.width, rect.height}) / 2;
    const Spot<Number> apart(std::abs(offset.x), std::abs(offset.y));
    const auto tooFar = [](char axis, Number distance, Number limit) {
        return Finding{.hit = false,
                       .sentence = tr("Along {}, the centres are {} apart, and the shapes reach only {}.", axis,
                                      shown(distance), shown(limit))};
    };
    if (apart.x > half.x + radius) return tooFar('x', apart.x, half.x + radius);
    if (apart.y > half.y + radius) return tooFar('y', apart.y, half.y + radius);
    if (apart.x > half.x && apart.y > half.y) return withinReach(apart - half, radius);
    return {.hit = true,
            .sentence = tr("The centres are ({}, {}) apart, and the shapes reach ({}, {}).", shown(apart.x),
                           shown(apart.y), shown(half.x + radius), shown(half.y + radius))};
}

template <class Number>
Finding crossingAt(Number alongFirst, Number alongSecond) {
    const bool hit = alongFirst >= 0 && alongFirst <= 1 && alongSecond >= 0 && alongSecond <= 1;
    return {
        .hit = hit,
        .sentence = tr("The lines cross at {} of the way along one and {} along the other; both must be from 0 to 1.",
                       shown(alongFirst), shown(alongSecond))};
}

Finding neverIfParallel() {
    return {.hit = false,
            .sentence = tr("Lines that are parallel, or of no length, never hit, even where they overlap."),
            .ownRule = true};
}

template <class Number>
Finding polygonHolds(const Polygon& polygon, const Point& point) {
    const Spot<Number> spot(point.position());
    size_t crossings = 0;
    Spot<Number> last(polygon.points.back());
    for (const Vec2 corner : polygon.points) {
        const Spot<Number> next(corner);
        const Spot<Number> edge = last - next;
        if ((next.y > spot.y) != (last.y > spot.y) && spot.x < edge.x * (spot.y - next.y) / edge.y + next.x)
            ++crossings;
        last = next;
    }
    return byCrossings(crossings, polygon, point);
}

Finding byCrossings(size_t crossings, const Polygon& polygon, const Point& point) {
    Finding finding{
        .hit = crossings % 2 == 1,
        .sentence = trn("A ray from the point crosses {} edge, and only an odd count is inside.",
                        "A ray from the point crosses {} edges, and only an odd count is inside.", crossings)};
    if (formFault(polygon).empty() && traceCollision(point, polygon, std::nullopt).exactlyTouching) {
        finding.sentence += " " + tr("A point on the outline is inside on some edges and outside on others.");
        finding.ownRule = true;
    }
    return finding;
}

template Finding rectsMeet<float>(const Rect&, const Rect&, Touching);
template Finding rectsMeet<double>(const Rect&, const Rect&, Touching);
template Finding rectHolds<float>(const Rect&, const Point&, FarEdges);
template Finding rectHolds<double>(const Rect&, const Point&, FarEdges);
template Finding withinReach(Spot<float>, float);
template Finding withinReach(Spot<double>, double);
template Finding circleMeetsRect(Spot<float>, float, const Rect&);
template Finding circleMeetsRect(Spot<double>, double, const Rect&);
template Finding crossingAt(float, float);
template Finding crossingAt(double, double);
template Finding polygonHolds<float>(const Polygon&, const Point&);
template Finding polygonHolds<double>(const Polygon&, const Point&);

}  // namespace hitbox::library
