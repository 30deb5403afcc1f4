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
    int total = 0;
    for (const Shape* shape : {&pair.a, &pair.b}) {
        for (const ShapeField& field : fieldsOf(*shape)) total += complexityOfNumber(numberIn(*shape, field));
        const Vec2 spare = core(*shape).size() - origin(*shape);
        if (spare.x < 0 || spare.y < 0) total += kForOriginOutside;
    }
    return total;
}

std::span<const ShapeField> givenFields(const Shape& shape, bool origins) {
    return origins && showsOrigin(shape) ? fieldsOf(shape) : fieldsButOrigin(shape);
}

}  // namespace hitbox
