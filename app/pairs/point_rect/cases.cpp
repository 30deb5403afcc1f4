#include "pairs/point_rect/point_rect.h"

namespace hitbox {

std::vector<CodeTask> PointRect::tasks() const {
    return {{.id = profile().id,
             .title = profile().title,
             .test = this,
             .example = {Point{2, 2}, Rect{7, 5, 7, 5}},
             .brief = msg("point has x and y.\n"
                          "rect has x, y (its top-left corner),\n"
                          "width and height.\n"
                          "x grows to the right and y grows down.\n"
                          "Return true if the point is in the rectangle."),
             .signature = "pointInRect(point, rect)"}};
}

}  // namespace hitbox
