#include "pairs/common/slips.h"
#include "pairs/rect_rect/rect_rect.h"

namespace hitbox {
namespace {

/// x, y is the centre, wherever the origin may be.
void centredOnPosition(Shape& shape) {
    const Rect& rect = std::get<Rect>(shape);
    setOrigin(shape, {rect.width / 2, rect.height / 2});
}

bool topLeftInside(const Shape& first, const Shape& second, Touching touching) {
    const Vec2 corner = core(first).topLeft();
    return slips::rightVerdict(Point{corner.x, corner.y}, second, touching);
}

template <slips::Misreading... Slips>
std::vector<MistakenTest> inEitherOrBoth() {
    using namespace slips;
    return {misread<Slips>..., misread<Slips, asGiven>..., misread<asGiven, Slips>...};
}

}  // namespace

std::span<const MistakeForms> RectRect::mistakeForms() const {
    using namespace slips;
    static const std::vector<MistakeForms> kForms = joined({
        slipsOfChecks(),
        {{"corner-as-centre",
          {misread<centredOnCorner>, misread<centredOnCorner, asGiven>, misread<asGiven, centredOnCorner>,
           misread<centredOnPosition>}},
         {"corners-only",
          {eitherOf<anyCornerInside>, anyCornerInside, otherWayRound<anyCornerInside>, eitherOf<topLeftInside>,
           topLeftInside, otherWayRound<topLeftInside>}},
         {"width-for-height", inEitherOrBoth<widthTwice, heightTwice, sizesExchanged>()},
         ofOutlinesOnly()},
    });
    return kForms;
}

}  // namespace hitbox
