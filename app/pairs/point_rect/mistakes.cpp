#include "pairs/common/slips.h"
#include "pairs/point_rect/point_rect.h"

namespace hitbox {

std::span<const MistakeForms> PointRect::mistakeForms() const {
    using namespace slips;
    static const std::vector<MistakeForms> kForms =
        joined({slipsOfChecks(), ofOneRectangle(), {ofPointOnOutlineOnly()}});
    return kForms;
}

}  // namespace hitbox
