#include "pairs/collide.h"

#include "pairs/all_tests.h"

namespace hitbox {

ContactRule ruleFor(const Shape& a, const Shape& b, std::optional<Touching> touching) {
    return testFor(a, b).rule(touching);
}

bool collides(const Shape& a, const Shape& b, std::optional<Touching> touching) {
    return meet(a, b, ruleFor(a, b, touching));
}

std::optional<FirstContact> sweep(const Shape& a, Vec2 move, const Shape& b, std::optional<Touching> touching) {
    return sweep(a, move, b, ruleFor(a, b, touching));
}

RayHit firstContactOfRay(const Shape& ray, const Shape& target, std::optional<Touching> touching) {
    return castRay(ray, target, ruleFor(ray, target, touching));
}

}  // namespace hitbox
