#pragma once

#include "pairs/working.h"

// Marks that several tests' figures have. Places are in scene units unless they are said to be pixels.

namespace hitbox {

inline constexpr Focus kNearestFocus{"nearest"};

/// Which of a label's nine sides lies most nearly in a direction.
Vec2 sideToward(Vec2 heading);

/// More pixels than any line through this pixel needs, to leave the canvas at both ends.
double acrossTheCanvas(const Sketch& sketch, Vec2 pixel);

void drawWholeLine(Sketch& sketch, Vec2 through, Vec2 along, const Stroke& stroke);

/// All that lies between two parallel lines, each given by a point on it.
void drawBand(Sketch& sketch, Vec2 oneSide, Vec2 otherSide, Vec2 along, Paint paint);

/// At a pixel: the sign of a point that a test has found.
void drawDiamond(Sketch& sketch, Vec2 pixel, const Focus& focus = {}, Ink ink = Ink::Accent);

/// The first corner of the canvas that is clear of both shapes, in pixels.
std::optional<Bounds> freePlaceForCard(const Sketch& sketch, const Working& working, Vec2 size);

/// The same, or else the first corner of all.
Bounds placeForCard(const Sketch& sketch, const Working& working, Vec2 size);

/// A thin dashed line that leads the eye.
inline Stroke guideStroke(Ink ink, const Focus& focus = {}) {
    return {.paint = {ink, 0.55F}, .width = 1, .dashed = true, .focus = focus};
}

}  // namespace hitbox
