#pragma once

#include "figure/scene_figure.h"
#include "pairs/working.h"

// The layers of a scene's figure that are the same for every test, a file each.

namespace hitbox {

enum class GridLines { Shown, Hidden };

/// Returns the rulers' thickness: the left one's width and the top one's height.
Vec2 drawGrid(Sketch& sketch, LabelMetrics metrics, GridLines gridLines = GridLines::Shown);

/// How each of the scene's shapes is marked.
struct ShapeLook {
    Ink ink = Ink::Muted;
    bool inPair = false;
    bool colliding = false;    ///< Only ever said of a bystander.
    bool overPicture = false;  ///< Its own, or another shape's.
};
std::vector<ShapeLook> looksOf(const Scene& scene, const FigureOptions& options);

/// Under all the working.
void drawPictures(Sketch& sketch, const Scene& scene, const FigureOptions& options);

void drawShapes(Sketch& sketch, const Scene& scene, const FigureOptions& options, std::span<const ShapeLook> looks);

void drawResizeHandles(Sketch& sketch, const Shape& shape, Ink ink);
void drawKnobs(Sketch& sketch, const Scene& scene, const FigureOptions& options);

/// The handles, origins and names. In a `crowded` figure, an origin at a plain corner goes without its label.
void labelShapes(Sketch& sketch, const Scene& scene, const FigureOptions& options, std::span<const ShapeLook> looks,
                 const Secrets& secrets, bool crowded);

/// What any pair may show besides its test's own working: under the shapes, and over them.
void drawPartsAndBounds(Sketch& sketch, const Working& working);
void drawSwungAxis(Sketch& sketch, const Scene& scene, const Working& working);
void drawSight(Sketch& sketch, const Scene& scene, const Working& working, const FigureOptions& options);

void drawThrow(Sketch& sketch, const Scene& scene, const FigureOptions& options, const Secrets& secrets);

}  // namespace hitbox
