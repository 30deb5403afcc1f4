#include "pairs/circle_circle/circle_circle.h"

namespace hitbox {

std::string CircleCircle::describeReach(const Trace& trace, const PairNames& /*names*/) const {
    const std::string reach = trace.number(ropeIn(trace).reach);
    return trace.hit ? tr("The centres are less than {} apart, the sum of the radii.", reach)
                     : tr("The centres are more than {} apart, the sum of the radii.", reach);
}

}  // namespace hitbox
