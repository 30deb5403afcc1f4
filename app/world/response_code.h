#pragma once

#include "trace/live_run.h"
#include "world/world.h"

namespace hitbox {

// What the lines of a response and the marks at a contact both speak of.
inline constexpr Focus kAlongNormalFocus{"along"};
inline constexpr Focus kResponseFocus{"response"};

/// The code of a contact's response, with its numbers. A naive method's lacks the check that the shape moves inward.
LiveRun responseCode(const World& world, const WorldContact& contact, Method method);

/// The velocity that such code gave the contact's shape. Where several surfaces were met at once, the contact's own
/// is that of them all together. Nothing for code that frees a shape.
std::optional<Vec2> velocityFrom(const LiveRun& code, const WorldContact& contact);

}  // namespace hitbox
