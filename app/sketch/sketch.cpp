#include "sketch/sketch.h"

#include "base/unicode.h"
#include "sketch/clipping.h"

namespace hitbox {
namespace {

constexpr double kQuarterTurn = 1.5707963267948966;
constexpr double kLargestPlainCircle = 300;

}  // namespace

Sketch::Sketch(const Viewport& view, LabelMetrics metrics, const Focus& focus)
    : view_(view), focus_(focus), figure_{view.size, metrics} {}

void Sketch::addStroke(Mark mark, const Stroke& stroke) {
    mark.width = stroke.width * pen();
    if (lights(stroke.focus)) {
        Mark glow = mark;
        glow.paint = {stroke.paint.ink, 0.25F};
        glow.width += 7 * pen();
        figure_.marks.push_back(std::move(glow));
    }
    mark.paint = stroke.paint;
    mark.dashed = stroke.dashed;
    mark.focus = stroke.focus;
    figure_.marks.push_back(std::move(mark));
}

void Sketch::line(Vec2 from, Vec2 to, const Stroke& stroke) {
    path({from, to}, stroke);
}

void Sketch::path(const std::vector<Vec2>& points, const Stroke& stroke, bool closed) {
    if (std::all_of(points.begin(), points.end(), [&](Vec2 point) { return window().contains(point); })) {
        addStroke({closed ? Mark::Kind::Loop : Mark::Kind::Line, points}, stroke);
        return;
    }
    std::vector<Vec2> run;
    for (size_t index = 0; index + (closed ? 0 : 1) < points.size(); ++index) {
        const auto piece = clipSegment(points[index], points[(index + 1) % points.size()], window());
        if (!piece) continue;
        if (!run.empty() && run.back() != piece->first) addStroke({Mark::Kind::Line, std::exchange(run, {})}, stroke);
        if (run.empty()) run.push_back(piece->first);
        run.push_back(piece->second);
    }
    if (!run.empty()) addStroke({Mark::Kind::Line, run}, stroke);
}

void Sketch::arrow(Vec2 from, Vec2 to, const Stroke& stroke) {
    const double head = std::min((4 + 2.5 * stroke.width) * pen(), length(to - from));
    if (head < 2) return;
    const Vec2 back = direction(from - to) * head;
    const Vec2 wing = Vec2{back.y, -back.x} * 0.45;
    line(from, to + back * 0.8, stroke);
    polygon({to, to + back + wing, to + back - wing}, stroke.paint);
}

void Sketch::polygon(std::vector<Vec2> points, Paint paint) {
    points = clipPolygon(std::move(points), window());
    if (points.size() >= 3) figure_.marks.push_back({Mark::Kind::Polygon, std::move(points), paint});
}

void Sketch::box(const Bounds& pixels, Paint paint) {
    if (pixels.overlaps(canvas()))
        boxes({canvas().nearestTo(pixels.topLeft()), canvas().nearestTo(pixels.bottomRight())}, paint);
}

void Sketch::boxes(std::vector<Vec2> corners, Paint paint) {
    if (!corners.empty()) figure_.marks.push_back({Mark::Kind::Boxes, std::move(corners), paint});
}

void Sketch::discs(std::vector<Vec2> corners, Paint paint) {
    if (!corners.empty()) figure_.marks.push_back({Mark::Kind::Discs, std::move(corners), paint});
}

void Sketch::frame(const Bounds& pixels, const Stroke& stroke) {
    if (pixels.width() >= 1 && pixels.height() >= 1) {
        path(cornersOf(pixels), stroke, true);
    } else if (length(pixels.size()) >= 2) {
        line(pixels.topLeft(), pixels.bottomRight(), stroke);
    } else {
        disc(pixels.centre(), 3 * pen(), stroke.paint);
    }
}

void Sketch::disc(Vec2 middle, double radius, Paint paint, const Focus& focus) {
    if (!Bounds::around(middle).grown(radius).overlaps(canvas())) return;
    if (radius > kLargestPlainCircle) return polygon(rounded({middle}, radius), paint);
    if (lights(focus)) disc(middle, radius + 5 * pen(), {paint.ink, 0.25F});
    figure_.marks.push_back({Mark::Kind::Disc, {middle}, paint, 0, radius, false, focus});
}

void Sketch::ring(Vec2 middle, double radius, const Stroke& stroke) {
    if (!Bounds::around(middle).grown(radius).overlaps(canvas())) return;
    if (radius > kLargestPlainCircle || stroke.dashed) return path(rounded({middle}, radius), stroke, true);
    addStroke({Mark::Kind::Ring, {middle}, {}, 0, radius}, stroke);
}

void Sketch::hitbox(const Shape& outline, const Stroke& stroke) {
    shape(outline, {{Ink::Canvas, 0.85F}, stroke.width + 2}, 0);
    shape(outline, stroke, 0.07F);
}

void Sketch::image(const Image& picture, const Bounds& box, const ImageStyle& style) {
    const Bounds pixels = view_.toPixels(box);
    const Bounds reach = style.degrees == 0 ? pixels : Bounds::around(pixels.topLeft()).grown(length(pixels.size()));
    if (!reach.overlaps(canvas()) || pixels.width() <= 0 || pixels.height() <= 0) return;
    figure_.marks.push_back({.kind = Mark::Kind::Image,
                             .points = {pixels.topLeft(), pixels.bottomRight()},
                             .paint = {Ink::Text, style.opacity},
                             .image = picture,
                             .flipped = style.flipped,
                             .degrees = style.degrees});
}

void Sketch::hull(const Hull& hull, const Stroke& stroke, float fillAlpha) {
    const Bounds pixels = view_.toPixels(hull.bounds());
    const Paint fill{stroke.paint.ink, fillAlpha};
    if (hull.isDisc() && pixels.width() < 2) {
        disc(pixels.centre(), (1 + 2 * stroke.width) * pen(), stroke.paint);
    } else if (hull.isDisc()) {
        if (fillAlpha > 0) disc(pixels.centre(), pixels.width() / 2, fill);
        ring(pixels.centre(), pixels.width() / 2, stroke);
    } else if (hull.isUpright() && hull.radius() == 0) {
        if (fillAlpha > 0) box(pixels, fill);
        frame(pixels, stroke);
    } else {
        const std::vector<Vec2> outline = outlineOf(hull);
        if (fillAlpha > 0) polygon(outline, fill);
        // ImGui draws nothing for a loop of two points.
        path(outline, stroke, outline.size() > 2);
    }
}

void Sketch::shape(const Shape& shape, const Stroke& stroke, float fillAlpha) {
    const std::vector<Hull> parts = hullsOf(shape);
    if (isEndless(shape)) {
        const std::vector<Vec2> firstStep = cornersOf(shape);
        const Vec2 start = at(firstStep[0]);
        const Vec2 heading = direction(firstStep[1] - firstStep[0]);
        line(start, start + heading * (length(start - canvas().centre()) + length(canvas().size())), stroke);
        disc(start, (2 + stroke.width) * pen(), stroke.paint);
        const Vec2 tip = start + heading * std::max(length(at(firstStep[1]) - start), 2 * em());
        arrow(tip - heading * em(), tip, {stroke.paint, stroke.width + 0.6});
    } else if (parts.size() == 1) {
        hull(parts.front(), stroke, fillAlpha);
        // A segment's ends are plain to see even where it lies on another's outline.
        if (!isUprightKind(shape) && parts.front().radius() == 0 && parts.front().corners().size() == 2) {
            for (const Vec2 end : parts.front().corners()) disc(at(end), (1.2 + stroke.width) * pen(), stroke.paint);
        }
    } else {
        for (const Hull& part : parts) {
            if (fillAlpha > 0) polygon(outlineOf(part), {stroke.paint.ink, fillAlpha});
        }
        std::vector<Vec2> corners = cornersOf(shape);
        for (Vec2& corner : corners) corner = at(corner);
        path(corners, stroke, true);
    }
}

Hull Sketch::inPixels(const Hull& hull) const {
    const double radius = hull.radius() * view_.zoom;
    if (hull.isDisc()) return Hull::disc(at(hull.core().topLeft()), radius);
    if (hull.isUpright()) return Hull::box(view_.toPixels(hull.core()), radius);
    std::vector<Vec2> corners = hull.corners();
    for (Vec2& corner : corners) corner = at(corner);
    return Hull::around(std::move(corners), radius);
}

std::vector<Vec2> Sketch::outlineOf(const Hull& hull) const {
    const Hull pixels = inPixels(hull);
    return rounded(pixels.corners(), pixels.radius());
}

std::vector<Vec2> Sketch::rounded(const std::vector<Vec2>& corners, double radius) const {
    // Each quarter turn belongs to the corners that are outermost in its directions.
    std::vector<double> angles{-2 * kQuarterTurn, -kQuarterTurn, 0, kQuarterTurn, 2 * kQuarterTurn};
    for (size_t index = 0; index < corners.size(); ++index) {
        const Vec2 side = corners[(index + 1) % corners.size()] - corners[index];
        angles.push_back(std::atan2(-side.x, side.y));
    }
    std::sort(angles.begin(), angles.end());
    std::vector<Vec2> points;
    for (size_t index = 1; index < angles.size(); ++index) {
        if (angles[index] == angles[index - 1]) continue;
        const double between = (angles[index - 1] + angles[index]) / 2;
        const Vec2 outward{std::cos(between), std::sin(between)};
        const Vec2 corner = *std::max_element(corners.begin(), corners.end(),
                                              [&](Vec2 a, Vec2 b) { return dot(a, outward) < dot(b, outward); });
        appendArc(points, corner, radius, angles[index - 1], angles[index], window());
    }
    if (points.size() > 1 && length(points.back() - points.front()) < 0.5) points.pop_back();
    return points;
}

Vec2 Sketch::labelSize(std::string_view text) const {
    return {static_cast<double>(codePointCount(text)) * figure_.metrics.advance + em() * 0.5, em() * 1.4};
}

bool Sketch::isFree(const Bounds& box) const {
    const auto isUnder = [&](const LabelWish& wish) { return wish.fixed && wish.label.box.overlaps(box); };
    return canvas().encloses(box) && std::none_of(wishes_.begin(), wishes_.end(), isUnder) &&
           std::none_of(taken_.begin(), taken_.end(), [&](const Bounds& other) { return other.overlaps(box); });
}

void Sketch::fixedLabel(std::string text, Vec2 anchor, Vec2 side, Ink ink) {
    const Bounds box = boxBeside(anchor, side, labelSize(text), 0);
    if (isFree(box)) wishes_.push_back({.label = {box, std::move(text), ink, Focus{}, side != Vec2{}}, .fixed = true});
}

void Sketch::label(std::string text, Vec2 anchor, Vec2 side, Ink ink, const Focus& focus) {
    label(std::move(text), std::vector{LabelSpot{anchor, side}}, ink, focus);
}

void Sketch::label(std::string text, std::vector<LabelSpot> spots, Ink ink, const Focus& focus,
                   std::optional<Bounds> avoided) {
    std::erase_if(spots, [&](const LabelSpot& spot) { return !canvas().contains(spot.anchor); });
    const Bounds box = Bounds::at({}, labelSize(text));
    if (!spots.empty()) wishes_.push_back({{box, std::move(text), ink, focus}, std::move(spots), avoided});
}

void Sketch::readout(std::string text, Vec2 anchor, Vec2 side, Ink ink) {
    const Bounds paper = boxBeside(anchor, side, labelSize(text), 0);
    if (!isFree(paper)) return;
    box(paper, {Ink::Canvas, 0.9F});
    fixedLabel(std::move(text), anchor, side, ink);
    reserve(paper);
}

Figure Sketch::finish() {
    placeLabels(figure_, std::move(wishes_), taken_);
    return std::move(figure_);
}

}  // namespace hitbox
