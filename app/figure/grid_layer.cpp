#include "base/number.h"
#include "figure/layers.h"
#include "sketch/axis.h"

namespace hitbox {
namespace {

double linesPerLabel(double pixelsPerLine, double room) {
    if (pixelsPerLine >= room) return 1;
    return 2 * pixelsPerLine >= room ? 2 : 5;
}

}  // namespace

double gridStep(const Viewport& view, LabelMetrics metrics) {
    const double least = 1.9 * metrics.em / view.zoom;
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double multiple : {1, 2, 5}) {
        if (multiple * power >= least) return tidy(multiple * power);
    }
    return tidy(10 * power);
}

Vec2 drawGrid(Sketch& sketch, LabelMetrics metrics, GridLines gridLines) {
    const double step = gridStep(sketch.view(), metrics);
    const Bounds visible = sketch.view().visible();
    const double thickness = std::floor(sketch.pen());
    const auto text = [&](double index) { return exactNumber(tidy(index * step)); };
    std::vector<Vec2> lines;
    std::vector<Vec2> zeroLines;
    Vec2 rulers{0, sketch.labelSize("").y};
    sketch.fixedLabel(tr("x →"), {sketch.view().size.x - 1, 1}, {-1, 1}, Ink::Muted);
    sketch.fixedLabel(tr("y ↓"), {1, sketch.view().size.y - 1}, {1, -1}, Ink::Muted);
    for (const Axis axis : kBothAxes) {
        const double first = std::ceil(axis.along(visible.topLeft()) / step);
        const int count = static_cast<int>(axis.along(visible.size()) / step) + 1;
        const double widest = std::max({sketch.labelSize(text(first)).x, sketch.labelSize(text(first + 1)).x,
                                        sketch.labelSize(text(first + count)).x});
        const double room = (axis.isX ? widest : 0) + 2.6 * sketch.em();
        const double every = linesPerLabel(step * sketch.view().zoom, room);
        if (!axis.isX) rulers.x = std::max(widest, sketch.labelSize("-00").x);
        for (int offset = 0; offset < count; ++offset) {
            const double index = first + offset;
            const double at = std::floor(axis.along(sketch.at({index * step, index * step})));
            std::vector<Vec2>& kind = index == 0 ? zeroLines : lines;
            kind.insert(kind.end(), {axis.point(at, 0), axis.point(at + thickness, axis.across(sketch.view().size))});
            if (std::fmod(index, every) == 0)
                sketch.fixedLabel(text(index), axis.point(at, 1), axis.point(0, 1), Ink::Muted);
        }
    }
    if (gridLines == GridLines::Shown) {
        sketch.boxes(std::move(lines), Ink::Grid);
        sketch.boxes(std::move(zeroLines), Ink::Border);
    }
    sketch.reserve({0, 0, sketch.view().size.x, rulers.y});
    return rulers;
}

}  // namespace hitbox
