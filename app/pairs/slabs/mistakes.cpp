#include "pairs/common/prepared_slips.h"
#include "pairs/slabs/slabs.h"

namespace hitbox {

std::vector<MistakeForms> Slabs::ownSlips() const {
    if (!pairing().has(ShapeForm::Concave)) return {};
    return {slips::formsOf("concave-as-convex", slips::kMisread<slips::dentsFilled>)};
}

}  // namespace hitbox
