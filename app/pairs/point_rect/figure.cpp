#include "pairs/point_rect/point_rect.h"

namespace hitbox {

void PointRect::drawOverShapes(Sketch& sketch, const Working& working) const {
    drawEdges(sketch, boundsIn(working.trace["box"]), working.secondInk());
}

}  // namespace hitbox
