#pragma once

#include "trace/live_run.h"
#include "world/world.h"

namespace hitbox {

inline constexpr Focus kSweepFocus{"sweep"};

/// Code that gives the share of `move` after which `a` first meets `b`, or infinity. It shrinks `a` to its x, y and
/// grows `b` to match, and then is the listing that suits what that point meets: a box, a circle or slanted sides.
LiveRun sweepCode(const Shape& a, Vec2 move, const Shape& b, std::optional<Touching> touching);

/// The same for the part of a step that ended at a contact. Nothing for a contact that no sweep found.
std::optional<LiveRun> sweepCodeOf(const World& world, const WorldState& state, const WorldContact& contact);

/// What such code returned, unless that was infinity.
std::optional<double> timeFrom(const LiveRun& code);

}  // namespace hitbox
