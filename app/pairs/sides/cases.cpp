#include "pairs/case_maker.h"
#include "pairs/common/hairline.h"
#include "pairs/sides/sides.h"

namespace hitbox {

std::vector<CodeTask> Sides::tasks() const {
    if (pairing().has(ShapeForm::Ray)) return {};
    return {{.id = profile().id,
             .title = profile().title,
             .test = this,
             .example = {Segment{{1, 2}, {9, 8}}, Segment{{3, 8}, {11, 1}}},
             .brief = msg("Each segment runs from x1, y1 to x2, y2,\n"
                          "which are never the same point.\n"
                          "They may be upright, parallel or in line.\n"
                          "Return true if they meet, false if not."),
             .signature = "segmentsMeet(a, b)",
             .thinning = 2}};
}

ShapePair Sides::makeCase(CaseMaker& maker) const {
    Random& random = maker.random();
    const Vec2 start = maker.spot();
    const Vec2 edge = maker.anyStep();
    Segment first{start, start + edge};
    Segment second;
    const int choice = random.between(1, 100);
    if (choice <= 15) {
        // In line, or side by side.
        first.end = start + edge * random.between(1, 3);
        second.start = start + edge * random.between(-3, 3);
        if (!random.chance(70)) second.start = second.start + maker.nudgeAside();
        second.end = second.start + edge * random.between(1, 3);
    } else if (choice <= 45) {
        const Vec2 onFirst = maker.spotBetween(first.start, first.end);
        second.start = onFirst + maker.nudgeAside();
        second.end = second.start + maker.anyStep();
    } else {
        const Vec2 arm = maker.anyStep();
        const Vec2 middle = maker.spotIn(bounds(first).grown(choice <= 85 ? 0 : length(arm)));
        second = {middle - arm, middle + arm};
    }
    if (random.chance(50)) std::swap(second.start, second.end);
    return random.chance(50) ? ShapePair{first, second} : ShapePair{second, first};
}

std::span<const ContactPlace> Sides::contactPlaces() const {
    static constexpr std::array<ContactPlace, 4> kPlaces{{{msg("a stretch that they share")},
                                                          {msg("ends that meet in line")},
                                                          {msg("an end that meets the other squarely")},
                                                          {.name = msg("a slant"), .mayRound = true}}};
    return kPlaces;
}

size_t Sides::placeOfContact(const ShapePair& pair) const {
    const Vec2 first = cornersOf(pair.a).back() - position(pair.a);
    const Vec2 second = cornersOf(pair.b).back() - position(pair.b);
    if (cross(first, second) != 0) return isLevelOrUpright(first) && isLevelOrUpright(second) ? 2 : 3;
    const Bounds zone = contactZone(core(pair.a), core(pair.b));
    return (zone.left < 0 && zone.right > 0) || (zone.top < 0 && zone.bottom > 0) ? 0 : 1;
}

bool Sides::isTooCloseToJudge(const ShapePair& pair) const {
    return hasHairlineGap(pair);
}

}  // namespace hitbox
