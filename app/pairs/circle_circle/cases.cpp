#include "pairs/case_maker.h"
#include "pairs/circle_circle/circle_circle.h"

namespace hitbox {

std::vector<CodeTask> CircleCircle::tasks() const {
    return {{.id = profile().id,
             .title = profile().title,
             .test = this,
             .example = {Circle{2, 2, 3}, Circle{10, 8, 5}},
             .brief = msg("a and b are circles. Each has:\n"
                          "  x, y     its centre\n"
                          "  radius   from the centre to the outline\n"
                          "Return true if they overlap, false if not."),
             .signature = "circlesCollide(a, b)"}};
}

void CircleCircle::shareReach(ShapePair& pair, double reach, CaseMaker& maker) const {
    const double share = maker.anywhere(maker.scale().step, reach - maker.scale().step);
    std::get<Circle>(pair.a).radius = reach - share;
    std::get<Circle>(pair.b).radius = share;
}

}  // namespace hitbox
