#include "pairs/common/slips.h"
#include "pairs/point_circle/point_circle.h"

namespace hitbox {
namespace {

bool sameCentre(const Shape& first, const Shape& second, Touching /*touching*/) {
    return centre(first) == centre(second);
}

}  // namespace

std::span<const MistakeForms> PointCircle::mistakeForms() const {
    using namespace slips;
    static const std::vector<MistakeForms> kForms =
        joined({slipsOfDistance(), {{"radius-ignored", {sameCentre}}, ofPointOnOutlineOnly()}});
    return kForms;
}

}  // namespace hitbox
