#pragma once

#include "shapes/contact.h"

// Plain geometry, for where many verdicts are needed. It answers just as each test's definition does.
// A pair may come in either order, and without a touching rule its test's usual one applies.

namespace hitbox {

ContactRule ruleFor(const Shape& a, const Shape& b, std::optional<Touching> touching = std::nullopt);

bool collides(const Shape& a, const Shape& b, std::optional<Touching> touching = std::nullopt);

std::optional<FirstContact> sweep(const Shape& a, Vec2 move, const Shape& b,
                                  std::optional<Touching> touching = std::nullopt);

/// Where a ray first meets a shape that it is known to hit.
RayHit firstContactOfRay(const Shape& ray, const Shape& target, std::optional<Touching> touching = std::nullopt);

}  // namespace hitbox
