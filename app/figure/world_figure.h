#pragma once

#include "figure/scene_figure.h"

namespace hitbox {

/// What sceneFigure() gives for a scene that is a world.
Figure worldFigure(const Scene& scene, const Viewport& view, LabelMetrics metrics, const FigureOptions& options);

/// Around the scene, and around all that happens in a world that soon stops.
Bounds worldExtent(const Scene& scene);

/// The method, the step and what happened in it.
std::string describeMoment(const Scene& scene, const WorldMoment& moment);

/// A velocity's arrow shows where the shape would be after this many steps. One step of a game is too short to see.
double stepsInAnArrow(const WorldSettings& settings);

// Its layers.

/// Too small for words. The pane beside it has the numbers.
inline bool isCramped(const Sketch& sketch) {
    return std::min(sketch.canvas().width(), sketch.canvas().height()) < 10 * sketch.em();
}

void drawTiles(Sketch& sketch, const TileMap& tiles, const WorldMoment& moment);

/// The ways that the shapes have come. At the start, the ways that they will go.
void drawTrails(Sketch& sketch, const Timeline& timeline, bool withFuture);

/// The normal, and the velocity split along and across it.
void drawContact(Sketch& sketch, const World& world, const WorldContact& contact);

/// What a world does when nobody steers, for as long as is quick to find out. The first state is the start.
std::vector<WorldState> forecast(const World& world, Method method);

inline constexpr Ink kAlongNormalInk = Ink::Hit;
inline constexpr Ink kAcrossNormalInk = Ink::Miss;

/// With more that move, they go without trails and arrows.
inline constexpr size_t kFewMovers = 24;

}  // namespace hitbox
