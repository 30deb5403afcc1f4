#pragma once

#include "shapes/shape.h"
#include "sketch/label_placer.h"
#include "sketch/viewport.h"

namespace hitbox {

struct Stroke {
    Paint paint;
    double width = 1.5;  ///< In pens.
    bool dashed = false;
    Focus focus;
};

/// Builds a Figure. It clips what is drawn, lights what is in focus, and places the labels last, when every line that
/// they must keep off is known. Positions are pixels, except for shapes and hulls.
class Sketch {
public:
    Sketch(const Viewport& view, LabelMetrics metrics, const Focus& focus = {});

    const Viewport& view() const { return view_; }
    Bounds canvas() const { return Bounds::at({}, view_.size); }
    double em() const { return figure_.metrics.em; }
    double pen() const { return figure_.metrics.pen(); }
    const Focus& focus() const { return focus_; }

    /// Lights a topic besides the focus.
    void light(const Focus& topic) { alsoLit_.push_back(topic); }
    bool lights(const Focus& topic) const {
        return topic && (topic == focus_ || std::find(alsoLit_.begin(), alsoLit_.end(), topic) != alsoLit_.end());
    }

    Vec2 at(Vec2 scenePoint) const { return view_.toPixels(scenePoint); }

    void line(Vec2 from, Vec2 to, const Stroke& stroke);
    void path(const std::vector<Vec2>& points, const Stroke& stroke, bool closed = false);
    void arrow(Vec2 from, Vec2 to, const Stroke& stroke);
    void polygon(std::vector<Vec2> points, Paint paint);
    void box(const Bounds& pixels, Paint paint);
    void boxes(std::vector<Vec2> corners, Paint paint);
    void discs(std::vector<Vec2> corners, Paint paint);
    void frame(const Bounds& pixels, const Stroke& stroke);
    void disc(Vec2 middle, double radius, Paint paint, const Focus& focus = {});
    void ring(Vec2 middle, double radius, const Stroke& stroke);

    /// In scene units, with a fill of the stroke's ink at `fillAlpha`.
    void hull(const Hull& hull, const Stroke& stroke, float fillAlpha);
    void shape(const Shape& shape, const Stroke& stroke, float fillAlpha);

    /// A shape over a picture. Its line has an edge of paper, to be plain against any colour.
    void hitbox(const Shape& outline, const Stroke& stroke);

    /// `box` is in scene units.
    void image(const Image& picture, const Bounds& box, const ImageStyle& style = {});

    /// The outline of everything within `radius` of the convex hull of `corners`, whose slanted sides must each be
    /// the step from one corner in the list to the next, clockwise.
    std::vector<Vec2> rounded(const std::vector<Vec2>& corners, double radius) const;

    /// The same for a hull in scene units.
    std::vector<Vec2> outlineOf(const Hull& hull) const;

    /// Keeps labels off an area.
    void reserve(const Bounds& pixels) { taken_.push_back(pixels); }
    bool isFree(const Bounds& box) const;

    /// Beside `anchor`, toward `side` (each part -1, 0 or 1) if there is room. Earlier labels get the better places;
    /// one with no room nearby, or whose anchor is out of sight, is left out.
    void label(std::string text, Vec2 anchor, Vec2 side, Ink ink, const Focus& focus = {});

    /// The same, at the first of these spots that is in sight and has room, and over `avoided` only if it must be.
    void label(std::string text, std::vector<LabelSpot> spots, Ink ink, const Focus& focus = {},
               std::optional<Bounds> avoided = std::nullopt);

    /// Exactly there or not at all.
    void fixedLabel(std::string text, Vec2 anchor, Vec2 side, Ink ink);

    /// Exactly there, on paper that hides whatever has been drawn under it.
    void readout(std::string text, Vec2 anchor, Vec2 side, Ink ink);

    bool hasLabel(std::string_view text) const {
        return std::any_of(wishes_.begin(), wishes_.end(),
                           [&](const LabelWish& wish) { return wish.label.text == text; });
    }
    Vec2 labelSize(std::string_view text) const;
    Figure finish();

private:
    void addStroke(Mark mark, const Stroke& stroke);
    Hull inPixels(const Hull& hull) const;
    Bounds window() const { return canvas().grown(2 * em()); }

    Viewport view_;
    Focus focus_;
    std::vector<Focus> alsoLit_;
    Figure figure_;
    std::vector<Bounds> taken_;
    std::vector<LabelWish> wishes_;
};

}  // namespace hitbox
