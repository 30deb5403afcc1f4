#include "pairs/box_frame/box_frame.h"
#include "pairs/case_maker.h"
#include "pairs/common/hairline.h"

namespace hitbox {

std::vector<CodeTask> BoxFrame::tasks() const {
    if (!takesCircle()) return {};
    return {{.id = profile().id,
             .title = profile().title,
             .test = this,
             .example = {Circle{3, 7, 2}, Rect{9, 5, 8, 4, 4, 2, 30}},
             .brief = msg("circle has x, y (its centre) and radius.\n"
                          "box has x, y (its centre), width, height\n"
                          "and angle: how far it is turned about its\n"
                          "centre, in degrees, clockwise on the screen.\n"
                          "Return true if they overlap, false if not."),
             .signature = "circleHitsBox(circle, box)",
             .thinning = 2}};
}

ShapePair BoxFrame::makeCase(CaseMaker& maker) const {
    Random& random = maker.random();
    const int largest = maker.scale().largestSize;
    const Vec2 middle = maker.spot();
    const Vec2 half{maker.steps(1, largest), maker.steps(1, largest / 2)};
    const double radius = maker.steps(1, largest / 2);
    const int choice = random.between(1, 100);
    int angle = choice % 3 == 0 ? random.between(1, 359) : 15 * random.between(1, 23);
    if (choice <= 25) angle = 90 * random.between(1, 3);
    if (angle > 180 && random.chance(50)) angle -= 360;
    const Rect box{middle.x, middle.y, 2 * half.x, 2 * half.y, half.x, half.y, static_cast<double>(angle)};

    // In the box's own frame: against a side or a corner, or else anywhere near.
    const Bounds own = box.ownEdges();
    Vec2 local = maker.spotIn(own.grown(radius * random.between(0, 3)));
    if (choice <= 65) {
        const Vec2 nearest = own.nearestTo(local);
        if (choice <= 12 || local == nearest) {
            local = random.chance(50) ? Vec2{half.x + radius, 0} : Vec2{0, half.y + radius};
            if (random.chance(50)) local = -local;
        } else {
            local = nearest + direction(local - nearest) * radius;
        }
    }
    const Vec2 exact = box.axes().toScene(local);
    const double grain = random.chance(70) ? maker.scale().step : maker.scale().step / 4;
    const Vec2 at = Vec2{std::round(exact.x / grain), std::round(exact.y / grain)} * grain + maker.nudgeAside();
    return {Circle{at.x, at.y, radius}, box};
}

std::span<const ContactPlace> BoxFrame::contactPlaces() const {
    // Even a quarter turn's cosine is not quite 0, but straight out from the centre that does no harm.
    static constexpr std::array<ContactPlace, 2> kPlaces{
        {{.name = msg("the middles of the box's sides"), .mayRound = true},
         {.name = msg("the rest of its outline"), .mayRound = true}}};
    return kPlaces;
}

size_t BoxFrame::placeOfContact(const ShapePair& pair) const {
    const Rect& box = std::get<Rect>(pair.b);
    return isLevelOrUpright(box.axes().across) && isLevelOrUpright(centre(pair.a) - box.position()) ? 0 : 1;
}

bool BoxFrame::isTooCloseToJudge(const ShapePair& pair) const {
    const Rect& box = std::get<Rect>(pair.b);
    const Vec2 local = box.axes().toLocal(centre(pair.a));
    return std::abs(length(local - box.ownEdges().nearestTo(local)) - radiusOf(pair.a)) < kNarrowestFairGap;
}

}  // namespace hitbox
