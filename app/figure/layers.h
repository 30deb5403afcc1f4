#pragma once

#include "explain/number_style.h"
#include "figure/scene_figure.h"

// The layers of a scene's figure, a file each.

namespace hitbox {

/// What every layer of the working needs. `first` and `second` follow the trace; their inks follow A and B.
struct Working {
    Working(const Scene& scene, const FigureOptions& figureOptions)
        : trace(scene.trace()), number(trace), options(figureOptions) {}

    bool shows(Overlay overlay) const { return options.overlays.has(overlay) && appliesTo(overlay, trace.test); }
    Ink firstInk() const { return trace.swapped ? Ink::B : Ink::A; }
    Ink secondInk() const { return trace.swapped ? Ink::A : Ink::B; }

    Trace trace;
    NumberStyle number;
    const FigureOptions& options;
};

/// Lets one routine draw both axes: `along` is on the axis, `across` on the other.
struct Axis {
    bool isX;

    double along(Vec2 point) const { return isX ? point.x : point.y; }
    double across(Vec2 point) const { return isX ? point.y : point.x; }
    Vec2 point(double alongAxis, double acrossAxis) const {
        return isX ? Vec2{alongAxis, acrossAxis} : Vec2{acrossAxis, alongAxis};
    }
};

/// Returns the rulers' thickness: the left one's width and the top one's height.
Vec2 drawGrid(Sketch& sketch, LabelMetrics metrics);

/// A shape's extent on one axis, as a bar in the given lane beside the ruler. Returns the lane's position.
double drawInterval(Sketch& sketch, Axis axis, Vec2 rulers, int lane, const Bounds& box, const Stroke& stroke);

void drawChecks(Sketch& sketch, const Working& working, Vec2 rulers);
void drawZones(Sketch& sketch, const Working& working);
void drawDistance(Sketch& sketch, const Working& working, Vec2 rulers);
void drawSquares(Sketch& sketch, const Working& working, Vec2 rulers);
void drawThrow(Sketch& sketch, const Scene& scene, const FigureOptions& options);

}  // namespace hitbox
