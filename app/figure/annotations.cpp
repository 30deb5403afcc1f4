#include "figure/annotations.h"

#include "base/number.h"
#include "base/text.h"
#include "base/typography.h"
#include "figure/scene_figure.h"
#include "shapes/parts.h"

namespace hitbox {
namespace {

Vec2 offsetOfDrawing(const Drawing& drawing, const Scene& scene) {
    const bool carried = drawing.carrier && *drawing.carrier < scene.shapes.size();
    return carried ? position(scene.shapes[*drawing.carrier].shape) : Vec2{};
}

/// The side of a line on which its label stands: above it, or to its right.
Vec2 sideOfLine(Vec2 from, Vec2 to) {
    return std::abs(to.x - from.x) >= std::abs(to.y - from.y) ? Vec2{0, -1} : Vec2{1, 0};
}

void drawDrawing(Sketch& sketch, const Scene& scene, const Drawing& drawing) {
    const Vec2 offset = offsetOfDrawing(drawing, scene);
    const auto label = [&](Vec2 anchor, Vec2 side) {
        const Vec2 inSight = sketch.canvas().grown(-sketch.em()).nearestTo(anchor);
        if (!drawing.label.empty() && sketch.view().visible().overlaps(extentOf(drawing, scene).grown(1e-9)))
            sketch.label(drawing.label, inSight, side, drawing.ink);
    };
    if (const auto* arrow = std::get_if<Drawing::Arrow>(&drawing.form)) {
        const Vec2 from = sketch.at(arrow->from + offset);
        const Vec2 to = sketch.at(arrow->to + offset);
        sketch.arrow(from, to, {drawing.ink, 2.4});
        return label((from + to) / 2, sideOfLine(from, to));
    }
    const Shape shape = moved(std::get<Shape>(drawing.form), offset);
    sketch.shape(shape, {.paint = drawing.ink, .width = 1.8, .dashed = true}, 0.08F);
    const Bounds box = sketch.view().toPixels(bounds(shape));
    // A point often lies on a path or an edge, so its label stands clear to one side.
    if (box.size() == Vec2{}) return label(box.centre() + Vec2{-4, -4} * sketch.pen(), {-1, -1});
    label({box.centre().x, box.top}, {0, -1});
}

std::string captionOfPart(const Scene& scene, size_t index, const ShapePart& part, const Secrets& secrets) {
    const std::string prefix = valuePrefixOf(scene, index) + ".";
    const auto number = [&](std::string_view key) {
        const double value = *partOf(scene.shapes[index].shape, key)->value;
        const bool inPair = scene.hasPair() && (index == scene.a || index == scene.b);
        return secrets.shown(prefix + std::string(key), inPair ? scene.trace().number(value) : roundedNumber(value));
    };
    // A world has no code that calls its shapes a and b.
    const std::string& name = scene.shapes[index].name;
    const std::string owner = scene.world && !name.empty() ? asValueName(name) + "." : prefix;
    if (part.form == ShapePart::Form::Edge) return fmt::format("{}{} {}", owner, part.key, number(part.key));
    if (part.value) return fmt::format("{} {}", part.key, number(part.key));
    if (part.key == "position") return tr("x, y = {}, {}", number(part.madeOf[0]), number(part.madeOf[1]));
    return tr(part.key == "origin" ? msg("origin {}, {}") : msg("centre {}, {}"), number(part.madeOf[0]),
              number(part.madeOf[1]));
}

void drawCallout(Sketch& sketch, const Scene& scene, const Callout& callout, const Secrets& secrets) {
    const Shape& shape = scene.shapes[callout.shape].shape;
    const Ink ink = inkOf(scene, callout.shape);
    const Stroke glow{{ink, 0.25F}, 11};
    const std::optional<ShapePart> part = partOf(shape, callout.part);
    if (!part) {
        sketch.shape(shape, glow, 0);
        return sketch.shape(shape, {ink, 3}, 0);
    }
    const Vec2 from = sketch.at(part->from);
    const Vec2 to = sketch.at(part->to);
    const Vec2 outward = (from + to) / 2 - sketch.at(centre(shape));
    Vec2 side{0, outward.y > 1 ? 1.0 : -1.0};
    if (length(to - from) < 2) {
        sketch.disc(from, 11 * sketch.pen(), glow.paint);
        sketch.disc(from, 4.5 * sketch.pen(), ink);
        sketch.reserve(Bounds::around(from).grown(5 * sketch.pen()));
    } else if (part->form == ShapePart::Form::Edge) {
        sketch.line(from, to, glow);
        sketch.line(from, to, {ink, 4});
        if (from.x == to.x) side = {outward.x < 0 ? -1.0 : 1.0, 0};
    } else {
        sketch.arrow(from, to, {ink, 2.6});
        side = sideOfLine(from, to);
    }
    const std::string caption = captionOfPart(scene, callout.shape, *part, secrets);
    Vec2 anchor = part->form == ShapePart::Form::Length ? from + (to - from) * 0.7 : (from + to) / 2;
    if (length(to - from) < 2) anchor = anchor + side * 7 * sketch.pen();
    std::vector<LabelSpot> spots{{anchor, side}};
    if (part->form == ShapePart::Form::Edge && length(to - from) >= 2) {
        for (const LabelSpot& spot : spotsAlong(from, to, side)) spots.push_back(spot);
    }
    if (!sketch.hasLabel(caption)) sketch.label(caption, std::move(spots), ink);
}

}  // namespace

Bounds extentOf(const Drawing& drawing, const Scene& scene) {
    const Vec2 offset = offsetOfDrawing(drawing, scene);
    if (const auto* arrow = std::get_if<Drawing::Arrow>(&drawing.form))
        return Bounds::around(arrow->from + offset).joined(Bounds::around(arrow->to + offset));
    return bounds(moved(std::get<Shape>(drawing.form), offset));
}

std::string asValueName(std::string_view name) {
    return replaced(comparableName(name), " ", "_");
}

std::string valuePrefixOf(const Scene& scene, size_t index) {
    if (index == scene.a) return "a";
    if (index == scene.b) return "b";
    const std::string& name = scene.shapes[index].name;
    return name.empty() ? fmt::format("shape{}", index + 1) : asValueName(name);
}

void drawAnnotations(Sketch& sketch, const Scene& scene, const Annotations& annotations, const Secrets& secrets) {
    for (const Drawing& drawing : annotations.drawings) drawDrawing(sketch, scene, drawing);
    for (const Callout& callout : annotations.callouts) {
        if (callout.shape < scene.shapes.size()) drawCallout(sketch, scene, callout, secrets);
    }
}

}  // namespace hitbox
