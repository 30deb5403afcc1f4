#pragma once

#include "figure/figure.h"
#include "figure/viewport.h"
#include "geometry/shape.h"

namespace hitbox {

struct Stroke {
    Paint paint;
    double width = 1.5;  ///< In pens.
    bool dashed = false;
    Focus focus = Focus::None;
};

/// Builds a Figure. It clips what is drawn, lights what is in focus, and places labels so that none covers another or
/// leaves the canvas. Positions are pixels, except for shapes.
class Sketch {
public:
    Sketch(const Viewport& view, LabelMetrics metrics, Focus focus = Focus::None);

    const Viewport& view() const { return view_; }
    Bounds canvas() const { return Bounds::at({}, view_.size); }
    double em() const { return figure_.metrics.em; }
    double pen() const { return figure_.metrics.pen(); }
    Focus focus() const { return focus_; }
    Vec2 at(Vec2 scenePoint) const { return view_.toPixels(scenePoint); }

    void line(Vec2 from, Vec2 to, const Stroke& stroke);
    void path(const std::vector<Vec2>& points, const Stroke& stroke, bool closed = false);
    void arrow(Vec2 from, Vec2 to, const Stroke& stroke);
    void polygon(std::vector<Vec2> points, Paint paint);
    void box(const Bounds& pixels, Paint paint);
    void boxes(std::vector<Vec2> corners, Paint paint);
    void frame(const Bounds& pixels, const Stroke& stroke);
    void disc(Vec2 middle, double radius, Paint paint, Focus focus = Focus::None);
    void ring(Vec2 middle, double radius, const Stroke& stroke);

    /// A shape in scene units, with a fill of the stroke's ink at `fillAlpha`.
    void shape(const Shape& shape, const Stroke& stroke, float fillAlpha);

    /// The outline of everything within `radius` of the convex hull of `corners`, whose slanted sides must each be
    /// the step from one corner in the list to the next, clockwise.
    std::vector<Vec2> rounded(const std::vector<Vec2>& corners, double radius) const;

    /// Keeps labels off an area.
    void reserve(const Bounds& pixels) { taken_.push_back(pixels); }
    bool isFree(const Bounds& box) const;

    /// Keeps labels off a shape's outline where there is room nearby.
    void spare(const Shape& shape) { spared_.push_back(shape); }

    /// Beside `anchor`, toward `side` (each part -1, 0 or 1) if there is room. Earlier labels get the better places;
    /// one with no room nearby, or whose anchor is out of sight, is left out.
    void label(std::string text, Vec2 anchor, Vec2 side, Ink ink, Focus focus = Focus::None);

    /// Exactly there or not at all.
    void fixedLabel(std::string text, Vec2 anchor, Vec2 side, Ink ink);

    Vec2 labelSize(std::string_view text) const;
    Figure finish() { return std::move(figure_); }

private:
    void addStroke(Mark mark, const Stroke& stroke);
    bool crossesOutline(const Bounds& box) const;
    Bounds window() const { return canvas().grown(2 * em()); }

    Viewport view_;
    Focus focus_;
    Figure figure_;
    std::vector<Bounds> taken_;
    std::vector<Shape> spared_;
};

inline std::vector<Vec2> cornersOf(const Bounds& box) {
    return {{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
}

}  // namespace hitbox
