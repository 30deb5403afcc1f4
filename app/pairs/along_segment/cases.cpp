#include "pairs/along_segment/along_segment.h"
#include "pairs/case_maker.h"
#include "pairs/common/hairline.h"
#include "shapes/contact.h"

namespace hitbox {

std::vector<CodeTask> AlongSegment::tasks() const {
    if (pairing().first != ShapeForm::Circle || pairing().second != ShapeForm::Segment) return {};
    return {{.id = profile().id,
             .title = profile().title,
             .test = this,
             .example = {Circle{4, 2, 2}, Segment{{2, 8}, {12, 3}}},
             .brief = msg("circle has x, y (its centre) and radius.\n"
                          "segment runs from x1, y1 to x2, y2,\n"
                          "which are never the same point.\n"
                          "Return true if they overlap, false if not."),
             .signature = "circleHitsSegment(circle, segment)",
             .thinning = 2}};
}

ShapePair AlongSegment::makeCase(CaseMaker& maker) const {
    Random& random = maker.random();
    const Vec2 start = maker.spot();
    if (random.chance(45)) {
        const Shape segment = Segment{start, start + maker.anyStep()};
        const double radius = maker.steps(1, maker.scale().largestSize / (random.chance(70) ? 2 : 1));
        const Vec2 middle = maker.spotIn(bounds(segment).grown(radius * random.between(1, 2)));
        return {Circle{middle.x, middle.y, radius}, segment};
    }
    // The radius that reaches the segment, which is at right angles to it unless it reaches an end.
    const Vec2 spoke = maker.inAnyDirection(random.chance(50) ? maker.stepOfWholeLength()
                                                              : Vec2{maker.steps(1, maker.scale().largestSize / 2), 0});
    const bool atEnd = random.chance(40);
    const Vec2 edge = atEnd ? maker.anyStep() : quarterTurned(spoke) * (random.between(1, 6) / 2.0);
    const Vec2 foot = atEnd ? start : maker.spotBetween(start, start + edge);
    const Vec2 middle = foot + spoke + maker.nudgeAside();
    return {Circle{middle.x, middle.y, std::sqrt(dot(spoke, spoke))},
            random.chance(50) ? Segment{start, start + edge} : Segment{start + edge, start}};
}

std::span<const ContactPlace> AlongSegment::contactPlaces() const {
    static constexpr std::array<ContactPlace, 3> kPlaces{{{msg("the segment's ends")},
                                                          {.name = msg("the segment's side"), .mayRound = true},
                                                          {.name = msg("a slant"), .mayRound = true}}};
    return kPlaces;
}

size_t AlongSegment::placeOfContact(const ShapePair& pair) const {
    const Vec2 middle = centre(pair.a);
    const auto& [start, end] = std::get<Segment>(pair.b);
    if (!isLevelOrUpright(end - start)) return 2;
    const Vec2 nearest = core(pair.b).nearestTo(middle);
    if (!isLevelOrUpright(nearest - middle)) return 2;
    return nearest == start || nearest == end ? 0 : 1;
}

bool AlongSegment::isTooCloseToJudge(const ShapePair& pair) const {
    return std::abs(shortestBridge(pair.a, pair.b).span() - radiusOf(pair.a)) < kNarrowestFairGap;
}

}  // namespace hitbox
