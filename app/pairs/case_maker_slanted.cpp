#include <numeric>

#include "geometry/outline.h"
#include "pairs/case_maker.h"

namespace hitbox {
namespace {

constexpr std::array<std::array<int, 3>, 5> kRightTriangles{
    {{3, 4, 5}, {5, 12, 13}, {8, 15, 17}, {7, 24, 25}, {20, 21, 29}}};

size_t anyIndex(Random& random, size_t count) {
    return static_cast<size_t>(random.between(0, static_cast<int>(count) - 1));
}

}  // namespace

Vec2 CaseMaker::nudgeAside() {
    const double amount = nudge();
    return random_.chance(50) ? Vec2{amount, 0} : Vec2{0, amount};
}

Vec2 CaseMaker::spotBetween(Vec2 from, Vec2 to) {
    if (random_.chance(25)) return random_.chance(50) ? from : to;
    const Vec2 inSteps = (to - from) / scale_.step;
    const int wholeStops = std::gcd(static_cast<int>(inSteps.x), static_cast<int>(inSteps.y));
    const int stops = wholeStops > 1 ? wholeStops : 2;
    return from + (to - from) / stops * random_.between(1, stops - 1);
}

Vec2 CaseMaker::spotOnOutline(const std::vector<Vec2>& corners) {
    const size_t edge = anyIndex(random_, corners.size());
    return spotBetween(corners[edge], corners[(edge + 1) % corners.size()]);
}

Vec2 CaseMaker::anyStep() {
    const double across = steps(1, scale_.largestSize);
    const int choice = random_.between(1, 10);
    if (choice <= 3) return inAnyDirection({across, 0});
    return inAnyDirection({across, choice == 4 ? across : steps(1, scale_.largestSize)});
}

Vec2 CaseMaker::stepOfWholeLength() {
    const auto& sides = kRightTriangles[static_cast<size_t>(random_.chance(50) ? 0 : random_.between(1, 4))];
    const double unit = steps(1, std::max(1, scale_.largestSize / sides[2]));
    return {sides[0] * unit, sides[1] * unit};
}

Vec2 CaseMaker::inAnyDirection(Vec2 step) {
    if (random_.chance(50)) std::swap(step.x, step.y);
    return {random_.chance(50) ? step.x : 0 - step.x, random_.chance(50) ? step.y : 0 - step.y};
}

Polygon CaseMaker::convexPolygon() {
    const Vec2 size{steps(2, scale_.largestSize), steps(2, scale_.largestSize)};
    const Bounds room = Bounds::at(spot(), size);
    std::vector<Vec2> corners = random_.chance(8) ? cornersOf(room) : std::vector<Vec2>();
    while (corners.size() < kFewestCorners) {
        std::vector<Vec2> spots(static_cast<size_t>(random_.between(3, 7)));
        for (Vec2& one : spots) one = spotIn(room);
        // Level and upright edges are where a function's touching rule shows.
        if (random_.chance(40)) spots.insert(spots.end(), {room.topLeft(), {room.right, room.top}});
        corners = Hull::around(std::move(spots)).corners();
    }
    if (random_.chance(50)) std::reverse(corners.begin(), corners.end());
    std::rotate(corners.begin(), corners.begin() + static_cast<ptrdiff_t>(anyIndex(random_, corners.size())),
                corners.end());
    return {std::move(corners)};
}

Polygon CaseMaker::anyPolygon() {
    Polygon polygon = convexPolygon();
    const Bounds room = polygon.core();
    for (int tries = random_.between(0, 5); tries > 0; --tries) {
        std::vector<Vec2> corners = polygon.points;
        const Vec2 extra = spotIn(room);
        if (std::find(corners.begin(), corners.end(), extra) != corners.end()) continue;
        corners.insert(corners.begin() + static_cast<ptrdiff_t>(anyIndex(random_, corners.size())), extra);
        if (!findClash(corners)) polygon.points = std::move(corners);
    }
    return polygon;
}

}  // namespace hitbox
