#include "scene/crowd.h"

#include "base/random.h"

namespace hitbox {
namespace {

constexpr double kRoomForEach = 1200;
constexpr size_t kPlaceOfHugeShape = 2;
constexpr double kHugeSide = 700;

/// On the edge of a square that has just room for this many shapes around a hole.
Vec2 spreadSpot(size_t index, double holeSide, Random& random) {
    constexpr int kSteps = 10'000;
    const double filled = static_cast<double>(index) + random.between(0, kSteps) / double{kSteps};
    const double reach = std::sqrt(holeSide * holeSide + filled * kRoomForEach) / 2;
    const double along = reach * random.between(-kSteps, kSteps) / kSteps;
    const double out = random.chance(50) ? reach : -reach;
    return random.chance(50) ? Vec2{along, out} : Vec2{out, along};
}

Vec2 spotFor(Arrangement arrangement, size_t index, Random& random) {
    const auto within = [&](int reach) { return static_cast<double>(random.between(-reach, reach)); };
    switch (arrangement) {
        case Arrangement::Spread: break;
        case Arrangement::Huge: return spreadSpot(index, kHugeSide + 20, random);
        case Arrangement::Column: {
            const size_t fromMiddle = (index + 1) / 2;
            return {within(4), static_cast<double>(fromMiddle) * (index % 2 == 0 ? -19 : 19) + within(4)};
        }
        case Arrangement::Heap: return {within(8) + within(8), within(8) + within(8)};
    }
    return spreadSpot(index, 0, random);
}

}  // namespace

Shape CrowdRecipe::shapeAt(size_t index) const {
    if (arrangement == Arrangement::Huge && index == kPlaceOfHugeShape)
        return makeRect(-kHugeSide / 2, -kHugeSide / 2, kHugeSide, kHugeSide);
    Random random(Random(static_cast<uint64_t>(seed) << 32 | index).next());
    const Vec2 spot = spotFor(arrangement, index, random);
    // Adding zero turns -0 into 0.
    const Vec2 middle{std::round(spot.x) + 0.0, std::round(spot.y) + 0.0};
    const double halfWidth = random.between(5, 9);
    const double halfHeight = random.between(5, 9);
    if (kinds == CrowdKinds::Circles || (kinds == CrowdKinds::Mixed && random.chance(50)))
        return makeCircle(middle.x, middle.y, halfWidth);
    return makeRect(middle.x - halfWidth, middle.y - halfHeight, 2 * halfWidth, 2 * halfHeight);
}

}  // namespace hitbox
