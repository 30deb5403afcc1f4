#pragma once

#include <string>
#include <vector>

#include "geometry/vec2.h"
#include "image/image.h"
#include "sketch/palette.h"
#include "trace/focus.h"

namespace hitbox {

/// One thing to draw, in pixels.
struct Mark {
    enum class Kind {
        Line,     ///< Through `points`.
        Loop,     ///< The same, closed.
        Polygon,  ///< Filled and convex.
        Boxes,    ///< Filled; `points` holds two opposite corners for each.
        Discs,    ///< The same, for the disc in each square.
        Ring,     ///< Around points[0].
        Disc,
        Image  ///< From the top-left corner points[0] to the bottom-right one. Of the paint, only the alpha counts.
    };

    Kind kind = Kind::Line;
    std::vector<Vec2> points;
    Paint paint;
    double width = 0;
    double radius = 0;
    bool dashed = false;
    Focus focus;
    std::optional<Image> image;
    bool flipped = false;
    double degrees = 0;  ///< An image is then turned about points[0].
};

struct Label {
    Bounds box;
    std::string text;
    Ink ink = Ink::Text;
    Focus focus;
    bool backed = true;  ///< It has a patch of paper behind it, to hide the grid.
};

/// Labels are set in a fixed-width font, so a figure can be laid out without one.
struct LabelMetrics {
    double em = 13;
    double advance = 7.8;

    /// The size of one pixel of line work, which grows with the text.
    double pen() const { return std::max(1.0, em / 13); }
};

/// A picture that ImGui and SVG both draw: the marks in order, then the labels.
struct Figure {
    Vec2 size;
    LabelMetrics metrics;
    std::vector<Mark> marks;
    std::vector<Label> labels;

    /// What the pointer is over.
    Focus focusAt(Vec2 pixel) const;
};

}  // namespace hitbox
