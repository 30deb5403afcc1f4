#include "pairs/common/prepared_slips.h"
#include "pairs/sides/sides.h"

namespace hitbox {
namespace {

/// Whether a method gives up on lines that run in these two directions.
using BlindSpot = bool (*)(Vec2 first, Vec2 second);

bool areParallel(Vec2 first, Vec2 second) {
    return cross(first, second) == 0;
}

template <bool First, bool Second>
bool hasNoRun(Vec2 first, Vec2 second) {
    return (First && first.x == 0) || (Second && second.x == 0);
}

template <BlindSpot GivesUp>
bool givesUpOn(const Shape& first, const Shape& second) {
    const auto headingOf = [](const Shape& line) { return cornersOf(line).back() - position(line); };
    return GivesUp(headingOf(first), headingOf(second));
}

template <BlindSpot GivesUp>
constexpr slips::Method kRightUnless{
    [](const Shape& first, const Shape& second, Touching touching) {
        return !givesUpOn<GivesUp>(first, second) && slips::rightVerdict(first, second, touching);
    },
    [](const Shape& first, const Shape& second, Touching touching) {
        return givesUpOn<GivesUp>(first, second) ? slips::preparePieces({})
                                                 : slips::prepareRightVerdict(first, second, touching);
    }};

}  // namespace

std::vector<MistakeForms> Sides::ownSlips() const {
    return {slips::formsOf("vertical-slope", kRightUnless<hasNoRun<true, true>>,
                           {kRightUnless<hasNoRun<true, false>>.verdict, kRightUnless<hasNoRun<false, true>>.verdict}),
            slips::formsOf("collinear-missed", kRightUnless<areParallel>)};
}

}  // namespace hitbox
