#include "pairs/common/prepared_slips.h"
#include "pairs/reach/reach.h"

namespace hitbox {

std::vector<MistakeForms> Reach::ownSlips() const {
    if (!pairing().has(ShapeForm::Polygon)) return {};
    return {slips::formsOf("concave-as-convex", slips::kMisread<slips::dentsFilled>)};
}

}  // namespace hitbox
