#include "pairs/point_circle/point_circle.h"

namespace hitbox {

std::vector<CodeTask> PointCircle::tasks() const {
    return {{.id = profile().id,
             .title = profile().title,
             .test = this,
             .example = {Point{2, 2}, Circle{10, 8, 5}},
             .brief = msg("point has x and y.\n"
                          "circle has x, y (its centre) and radius.\n"
                          "Return true if the point is in the circle."),
             .signature = "pointInCircle(point, circle)"}};
}

void PointCircle::shareReach(ShapePair& pair, double reach, CaseMaker& /*maker*/) const {
    std::get<Circle>(pair.b).radius = reach;
}

}  // namespace hitbox
