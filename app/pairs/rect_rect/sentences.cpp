#include "pairs/rect_rect/rect_rect.h"

namespace hitbox {

std::string RectRect::describeOverlap(const std::string& /*first*/, const std::string& /*second*/) const {
    return tr("There is no gap on either axis, so they overlap.");
}

}  // namespace hitbox
