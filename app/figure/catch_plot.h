#pragma once

#include "scene/scene.h"
#include "sketch/figure.h"

namespace hitbox {

/// The share of throws that plain sampling catches, against speed, along the path of the scene's throw.
Figure catchPlot(const Scene& scene, const ThrowReport& report, Vec2 size, LabelMetrics metrics);

}  // namespace hitbox
