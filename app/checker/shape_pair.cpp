#include "checker/shape_pair.h"

#include <bit>

#include "pairs/all_tests.h"
#include "pairs/case_maker.h"
#include "pairs/collide.h"

namespace hitbox {
namespace {

bool sizesArePositive(const Shape& shape) {
    const std::span<const ShapeField> fields = fieldsOf(shape);
    return std::all_of(fields.begin(), fields.end(), [&](const ShapeField& field) {
        return field.role != ShapeField::Role::Size || numberIn(shape, field) > 0;
    });
}

int complexityOfNumber(double value) {
    constexpr int kForMinusSign = 3;
    constexpr int kForBinaryPlace = 20;
    constexpr auto kStepsInOne = static_cast<unsigned>(1 / kFinestStep);
    const auto steps = static_cast<unsigned>(std::abs(value) * kStepsInOne);
    const int places = std::countr_zero(kStepsInOne) - std::countr_zero(steps | kStepsInOne);
    return static_cast<int>(steps / kStepsInOne) + (value < 0 ? kForMinusSign : 0) + places * kForBinaryPlace;
}

/// A turn is easy to picture when it is a simple part of a whole one, however many degrees that is.
int complexityOfAngle(double degrees) {
    constexpr std::array<double, 4> kSimplestFirst{90, 45, 15, 1};
    const auto rank = std::find_if(kSimplestFirst.begin(), kSimplestFirst.end(),
                                   [&](double unit) { return std::fmod(degrees, unit) == 0; }) -
                      kSimplestFirst.begin();
    return static_cast<int>(rank * rank * 2) + complexityOfNumber(std::trunc(degrees / 60)) + (degrees < 0 ? 1 : 0);
}

}  // namespace

Contact contactOf(const ShapePair& pair) {
    if (!sizesArePositive(pair.a) || !sizesArePositive(pair.b)) return Contact::Unfair;
    const bool hit = collides(pair.a, pair.b, Touching::Hit);
    if (hit && !collides(pair.a, pair.b, Touching::Miss)) return Contact::Touching;
    if (testFor(pair.a, pair.b).isTooCloseToJudge(pair)) return Contact::Unfair;
    return hit ? Contact::Overlapping : Contact::Apart;
}

int complexityOf(const ShapePair& pair) {
    constexpr int kForOriginOutside = 4;
    constexpr int kForPolygonNumber = 2;
    constexpr int kForHiddenPolygon = 8;
    int total = takesCorners(pair.a) && core(pair.a) == core(pair.b) ? kForHiddenPolygon : 0;
    for (const Shape* shape : {&pair.a, &pair.b}) {
        for (const ShapeField& field : fieldsOf(*shape)) {
            const double value = numberIn(*shape, field);
            total += field.role == ShapeField::Role::Angle ? complexityOfAngle(value) : complexityOfNumber(value);
        }
        if (takesCorners(*shape)) total += kForPolygonNumber * static_cast<int>(fieldsOf(*shape).size());
        if (isTurned(*shape) || !hasOrigin(*shape)) continue;
        const Vec2 spare = core(*shape).size() - origin(*shape);
        if (spare.x < 0 || spare.y < 0) total += kForOriginOutside;
    }
    return total;
}

std::string_view givenKind(const Shape& shape) {
    return isTurned(shape) ? "box" : namesOf(shape).id;
}

std::span<const ShapeField> givenFields(const Shape& shape, bool origins) {
    if (isTurned(shape)) {
        static const std::vector<ShapeField> kOfBox = writtenFields(makeTurnedRect({}, 90));
        return kOfBox;
    }
    return origins && showsOrigin(shape) ? fieldsOf(shape) : fieldsButOrigin(shape);
}

}  // namespace hitbox
