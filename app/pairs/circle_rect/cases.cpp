#include "pairs/circle_rect/circle_rect.h"

namespace hitbox {

std::vector<CodeTask> CircleRect::tasks() const {
    return {{.id = profile().id,
             .title = profile().title,
             .test = this,
             .example = {Circle{2, 2, 3}, Rect{7, 5, 7, 5}},
             .brief = msg("circle has x, y (its centre) and radius.\n"
                          "rect has x, y (its top-left corner),\n"
                          "width and height.\n"
                          "x grows to the right and y grows down.\n"
                          "Return true if they overlap, false if not."),
             .signature = "circleHitsRect(circle, rect)"}};
}

void CircleRect::shareReach(ShapePair& pair, double reach, CaseMaker& /*maker*/) const {
    std::get<Circle>(pair.a).radius = reach;
}

}  // namespace hitbox
