#include "pairs/case_maker.h"
#include "pairs/common/hairline.h"
#include "pairs/slabs/slabs.h"

namespace hitbox {

std::vector<CodeTask> Slabs::tasks() const {
    if (pairing().second != ShapeForm::Rect) return {};
    return {{.id = profile().id,
             .title = profile().title,
             .test = this,
             .example = {Ray{{1, 2}, {3, 1}}, Rect{7, 3, 6, 5}},
             .brief = msg("ray starts at x, y and goes on for ever,\n"
                          "by dx, dy a step. One of those may be 0.\n"
                          "rect has x, y (its top-left corner),\n"
                          "width and height. The ray may start in it.\n"
                          "Return true if they meet, false if not."),
             .signature = "rayHitsRect(ray, rect)",
             .thinning = 2}};
}

ShapePair Slabs::makeCase(CaseMaker& maker) const {
    Random& random = maker.random();
    const Shape rect = maker.sizedPair().b;
    const Vec2 step = maker.anyStep();
    const int choice = random.between(1, 100);
    if (choice <= 25) return {Ray{maker.spotIn(bounds(rect).grown(length(step))), step}, rect};
    // Aimed at a spot, or away from it.
    Vec2 target = maker.spotIn(bounds(rect));
    if (choice <= 55) target = cornersOf(rect)[static_cast<size_t>(choice % 4)] + maker.nudgeAside();
    if (choice > 80) {
        const Vec2 onOutline = maker.spotOnOutline(cornersOf(rect));
        target = onOutline + maker.nudgeAside();
    }
    return {Ray{target - step * random.between(-2, 3), step}, rect};
}

std::span<const ContactPlace> Slabs::contactPlaces() const {
    static constexpr std::array<ContactPlace, 3> kPlaces{{{msg("an edge that the ray runs along")},
                                                          {msg("an edge that the ray starts from")},
                                                          {.name = msg("a corner that it grazes"), .mayRound = true}}};
    return kPlaces;
}

size_t Slabs::placeOfContact(const ShapePair& pair) const {
    const auto& [start, step] = std::get<Ray>(pair.a);
    const Bounds box = core(pair.b);
    if (step.x == 0 && (start.x == box.left || start.x == box.right)) return 0;
    if (step.y == 0 && (start.y == box.top || start.y == box.bottom)) return 0;
    return box.contains(start) ? 1 : 2;
}

bool Slabs::isTooCloseToJudge(const ShapePair& pair) const {
    return hasHairlineGap(pair);
}

}  // namespace hitbox
