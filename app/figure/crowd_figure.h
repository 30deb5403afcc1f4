#pragma once

#include "figure/scene_figure.h"

namespace hitbox {

inline constexpr Ink kCandidateInk = Ink::B;
inline constexpr Ink kDroppedInk = Ink::Warning;

/// The figure of a scene that has a crowd. The shape whose candidates are lit is the selected one, or else A.
Figure crowdFigure(const Scene& scene, const Viewport& view, LabelMetrics metrics, const FigureOptions& options);

}  // namespace hitbox
