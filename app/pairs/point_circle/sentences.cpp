#include "pairs/point_circle/point_circle.h"

namespace hitbox {

std::string PointCircle::describeReach(const Trace& trace, const PairNames& names) const {
    return tr(trace.hit ? msg("{} is less than one radius from the centre of {}.")
                        : msg("{} is more than one radius from the centre of {}."),
              names.first(trace), names.second(trace));
}

}  // namespace hitbox
