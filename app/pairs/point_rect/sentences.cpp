#include "pairs/point_rect/point_rect.h"

namespace hitbox {

std::string PointRect::describeOverlap(const std::string& first, const std::string& second) const {
    return tr("{} is between the edges of {} on both axes, so it is inside.", first, second);
}

}  // namespace hitbox
