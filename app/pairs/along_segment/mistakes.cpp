#include "pairs/along_segment/along_segment.h"
#include "pairs/common/prepared_slips.h"

namespace hitbox {
namespace {

/// Solves for where the segment crosses the rim, and so overlooks one that lies wholly inside.
class RimCrossed {
public:
    RimCrossed(const Shape& circle, const Shape& segment, Touching touching)
        : circle_(hullsOf(circle).front()), segment_(std::get<Segment>(segment)), touching_(touching) {}

    bool operator()(Vec2 move) const {
        const Vec2 start = segment_.start - move - circle_.core().topLeft();
        const Vec2 edge = segment_.end - segment_.start;
        const auto isWithinRim = [&](Vec2 offset, Touching rule) {
            return slips::isInReach(offset, circle_.radius(), rule);
        };
        if (isWithinRim(start, opposite(touching_)) && isWithinRim(start + edge, opposite(touching_))) return false;
        if (dot(start, edge) >= 0) return isWithinRim(start, touching_);
        if (dot(start + edge, edge) <= 0) return isWithinRim(start + edge, touching_);
        const double side = cross(edge, start);
        return isWithin(side * side, circle_.radius() * circle_.radius() * dot(edge, edge), touching_);
    }

private:
    Hull circle_;
    Segment segment_;
    Touching touching_;
};

}  // namespace

std::vector<MistakeForms> AlongSegment::ownSlips() const {
    if (pairing().first != ShapeForm::Circle || pairing().second != ShapeForm::Segment) return {};
    return {slips::formsOf("containment-missed", slips::kByMoving<RimCrossed>)};
}

}  // namespace hitbox
