#include "geometry/collide.h"

namespace hitbox {

// Flattened, so that the parts of the trace which the verdict does not need are never stored.
[[gnu::flatten]] bool collides(const Shape& a, const Shape& b, std::optional<Touching> touching) {
    return traceCollision(a, b, touching).hit;
}

}  // namespace hitbox
