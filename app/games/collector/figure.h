#pragma once

#include "games/collector/collector.h"

namespace hitbox::collector {

/// The paddle's corner, shaded wherever the band and the nearest point disagree on a centre with this radius.
Figure ruleFigure(const GameSettings& settings, double radius, Vec2 size, LabelMetrics metrics);

}  // namespace hitbox::collector
