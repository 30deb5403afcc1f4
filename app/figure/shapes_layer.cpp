#include "base/number.h"
#include "figure/layers.h"
#include "shapes/contact.h"
#include "sketch/throng.h"

namespace hitbox {
namespace {

/// So many are in sight that bystanders go without outlines, and without names.
bool isThronged(const Sketch& sketch, const Scene& scene) {
    constexpr size_t kMostToLabel = 100;
    const Bounds visible = sketch.view().visible();
    size_t inSight = 0;
    return scene.shapes.size() > kMostToLabel &&
           std::any_of(scene.shapes.begin(), scene.shapes.end(), [&](const SceneShape& entry) {
               return boxesMeet(bounds(entry.shape), visible) && ++inSight > kMostToLabel;
           });
}

void drawOrigin(Sketch& sketch, const Shape& shape, Ink ink, const std::string& caption) {
    const Vec2 spot = sketch.at(position(shape));
    const double size = 5.5 * sketch.pen();
    const Vec2 reference = sketch.at(originStart(shape));
    if (length(reference - spot) > 2 * size)
        sketch.line(reference, spot, {.paint = {ink, 0.7F}, .width = 1.2, .dashed = true});
    sketch.disc(spot, size, Ink::Canvas);
    sketch.ring(spot, size, {ink, 1.6});
    sketch.line(spot - Vec2{size * 1.6, 0}, spot + Vec2{size * 1.6, 0}, {ink, 1.3});
    sketch.line(spot - Vec2{0, size * 1.6}, spot + Vec2{0, size * 1.6}, {ink, 1.3});
    sketch.reserve(Bounds::around(spot).grown(size));
    const Vec2 outward = position(shape) - centre(shape);
    const Vec2 side{0, outward.y < 0 ? -1.0 : 1.0};
    if (caption.empty() || sketch.hasLabel(caption)) return;
    const Vec2 anchor = spot + side * size;
    sketch.label(caption, {{anchor, side}, {anchor, {1, side.y}}, {anchor, {-1, side.y}}}, ink);
}

std::string captionOfOrigin(const Scene& scene, size_t index, const Secrets& secrets) {
    const Vec2 pin = position(scene.shapes[index].shape);
    const std::string prefix = valuePrefixOf(scene, index);
    return tr("x, y = {}, {}", secrets.shown(prefix + ".x", roundedNumber(pin.x, 4)),
              secrets.shown(prefix + ".y", roundedNumber(pin.y, 4)));
}

std::string captionOf(const Scene& scene, size_t index, const ShapeLook& look) {
    std::string name = scene.nameOf(index);
    if (look.colliding) return tr("{} collides", name);
    if (!look.inPair || scene.shapes[index].name.empty()) return name;
    return tr("{}: {}", index == scene.a ? "A" : "B", name);
}

/// From the middle of a shape to where its name stands inside it.
Vec2 offsetOfName(const Scene& scene, size_t index, const Bounds& pixels, Vec2 size) {
    const Shape& shape = scene.shapes[index].shape;
    if (isRound(shape)) {
        // In the half that the triangle to the other shape leaves free.
        const Shape& other = scene.hasPair() && index == scene.a ? scene.shapeB() : scene.shapes[scene.a].shape;
        const bool otherIsAbove = core(other).nearestTo(centre(shape)).y < centre(shape).y;
        return {0, pixels.height() * (otherIsAbove ? 0.3 : -0.3)};
    }
    // A wide shape's name stands to one side, clear of whatever lands on its middle.
    const bool wide = pixels.width() > size.x * 3 && pixels.width() > pixels.height() * 3;
    return {wide ? (size.x * 1.2 - pixels.width()) / 2 : 0, 0};
}

Vec2 sideToward(Vec2 way) {
    const Vec2 unit = direction(way);
    return {std::round(unit.x), std::round(unit.y)};
}

/// Inside the roomiest convex part if it fits there, and otherwise beside the outline itself.
LabelSpot spotOfSlantedName(const Sketch& sketch, const Shape& shape, Vec2 size, bool overPicture) {
    const std::vector<Vec2> corners = cornersOf(shape);
    const Vec2 along = direction(corners.back() - corners.front(), {1, 0});
    if (isEndless(shape) && sketch.canvas().contains(sketch.at(corners.front())))
        return {sketch.at(corners.front()) - along * (4 * sketch.pen()), sideToward(-along)};
    const Vec2 above = quarterTurned(along) * (along.x > 0 ? -1 : 1);
    if (isEndless(shape)) {
        const double nearest = std::max(0.0, dot(sketch.view().middle - corners.front(), along));
        return {sketch.at(corners.front() + along * nearest), sideToward(above)};
    }
    std::optional<Vec2> inside;
    double roomiest = 0;
    for (const Hull& part : hullsOf(shape)) {
        Vec2 middle;
        const std::vector<Vec2> own = part.corners();
        for (const Vec2 corner : own) middle = middle + corner / static_cast<double>(own.size());
        const Vec2 half = size * 0.6 / sketch.view().zoom;
        const std::vector<Vec2> label = cornersOf(Bounds::around(middle).grown(half.x, half.y));
        const double room = pushOut(Hull::disc(middle, 0), part).depth;
        if (room <= roomiest ||
            !std::all_of(label.begin(), label.end(), [&](Vec2 spot) { return holds(part, spot, {}); }))
            continue;
        roomiest = room;
        inside = middle;
    }
    if (inside && !overPicture) return {sketch.at(*inside), {}};
    if (corners.size() == 2) {
        // Off the middle, where another shape most often crosses it.
        const Vec2 spot = corners.front() + (corners.back() - corners.front()) * 0.25;
        return {sketch.at(spot + above * radiusOf(shape)), sideToward(above)};
    }
    const auto isHigher = [](Vec2 one, Vec2 other) { return one.y < other.y; };
    return {sketch.at(*std::min_element(corners.begin(), corners.end(), isHigher)), {0, -1}};
}

/// The best spot, and then others all round the shape's outline.
std::vector<LabelSpot> spotsOfName(const Sketch& sketch, const Shape& shape, LabelSpot best) {
    std::vector<LabelSpot> spots{best};
    if (isUprightKind(shape)) {
        for (const LabelSpot& spot : spotsAround(sketch.view().toPixels(bounds(shape)))) spots.push_back(spot);
    } else if (!isEndless(shape)) {
        for (const Vec2 corner : cornersOf(shape)) {
            const Vec2 outward = direction(corner - centre(shape), {0, -1});
            spots.push_back({sketch.at(corner + outward * radiusOf(shape)), sideToward(outward)});
        }
    }
    return spots;
}

/// The other shape of the pair, if it stands apart. A name inside it would be taken for its own.
std::optional<Bounds> placeOfPartner(const Sketch& sketch, const Scene& scene, size_t index) {
    if (!scene.hasPair() || (index != scene.a && index != scene.b)) return std::nullopt;
    const Shape& partner = index == scene.a ? scene.shapeB() : scene.shapeA();
    if (!isUprightKind(partner) || boxesMeet(bounds(partner), bounds(scene.shapes[index].shape))) return std::nullopt;
    return sketch.view().toPixels(bounds(partner));
}

void drawName(Sketch& sketch, const Scene& scene, size_t index, const ShapeLook& look) {
    const Shape& shape = scene.shapes[index].shape;
    const std::string name = captionOf(scene, index, look);
    const Ink ink = look.colliding ? Ink::Hit : look.ink;
    const Bounds pixels = sketch.view().toPixels(bounds(shape));
    const Vec2 size = sketch.labelSize(name);
    if (!isUprightKind(shape)) {
        const LabelSpot spot = spotOfSlantedName(sketch, shape, size, look.overPicture);
        if (!look.inPair && scene.shapes.size() > kHandfulOfShapes)
            return sketch.fixedLabel(name, spot.anchor, spot.side, ink);
        return sketch.label(name, spotsOfName(sketch, shape, spot), ink, {}, placeOfPartner(sketch, scene, index));
    }
    const bool inside =
        !look.overPicture && pixels.width() > size.x * 1.5 && pixels.height() > size.y * (isRound(shape) ? 5 : 1.3);
    const Vec2 side{0, inside ? 0.0 : -1.0};
    // In a crowd, searching for a place for every name would cost more than the rest of the frame.
    if (!look.inPair && scene.shapes.size() > kHandfulOfShapes)
        return sketch.fixedLabel(name, inside ? pixels.centre() : Vec2{pixels.centre().x, pixels.top - 2}, side, ink);
    const Vec2 anchor =
        inside ? pixels.centre() + offsetOfName(scene, index, pixels, size) : Vec2{pixels.centre().x, pixels.top};
    sketch.label(name, spotsOfName(sketch, shape, {anchor, side}), ink, {}, placeOfPartner(sketch, scene, index));
}

}  // namespace

void drawResizeHandles(Sketch& sketch, const Shape& shape, Ink ink) {
    for (const ShapeHandle& handle : handlesOf(shape)) {
        const Bounds square = Bounds::around(sketch.at(handle.at)).grown(3.5 * sketch.pen());
        sketch.box(square, Ink::Canvas);
        sketch.frame(square, {ink, 1.4});
    }
}

std::vector<ShapeLook> looksOf(const Scene& scene, const FigureOptions& options) {
    const bool marks = options.marksHits && !options.conceal;
    const std::vector<bool> colliding = marks ? scene.collidingShapes() : std::vector<bool>(scene.shapes.size());
    std::vector<ShapeLook> looks;
    looks.reserve(scene.shapes.size());
    for (size_t index = 0; index < scene.shapes.size(); ++index) {
        const bool inPair = index == scene.a || index == scene.b;
        looks.push_back({.ink = inkOf(scene, index), .inPair = inPair, .colliding = !inPair && colliding[index]});
    }
    for (const SceneShape& entry : scene.shapes) {
        if (!entry.picture) continue;
        const Bounds frame = entry.picture->reachOn(entry.shape);
        for (size_t index = 0; index < looks.size(); ++index)
            looks[index].overPicture = looks[index].overPicture || frame.overlaps(bounds(scene.shapes[index].shape));
    }
    return looks;
}

void drawShapes(Sketch& sketch, const Scene& scene, const FigureOptions& options, std::span<const ShapeLook> looks) {
    const bool thronged = isThronged(sketch, scene);
    const auto inThrong = [&](size_t index) {
        return thronged && !looks[index].inPair && options.selected != index && !looks[index].overPicture;
    };
    Throng throng(sketch);
    for (size_t index = 0; index < looks.size(); ++index) {
        if (inThrong(index) && !options.hides(index))
            throng.add(scene.shapes[index].shape, looks[index].colliding ? Ink::Hit : looks[index].ink);
    }
    throng.finish();
    for (size_t index = scene.shapes.size(); index-- > 0;) {
        if (options.hides(index) || inThrong(index)) continue;
        const Shape& shape = scene.shapes[index].shape;
        const ShapeLook& look = looks[index];
        Stroke stroke{look.colliding ? Ink::Hit : look.ink, look.inPair || look.colliding ? 2.0 : 1.2};
        if (options.selected == index || (look.inPair && sketch.lights(kVerdictFocus))) stroke.width = 3;
        if (look.overPicture) {
            sketch.hitbox(shape, {stroke.paint, stroke.width + 0.4});
        } else {
            sketch.shape(shape, stroke, look.inPair ? 0.14F : 0.08F);
        }
    }
}

void labelShapes(Sketch& sketch, const Scene& scene, const FigureOptions& options, std::span<const ShapeLook> looks,
                 const Secrets& secrets, bool crowded) {
    if (options.selected && options.resizeHandles)
        drawResizeHandles(sketch, scene.shapes[*options.selected].shape, looks[*options.selected].ink);
    drawKnobs(sketch, scene, options);
    const bool thronged = isThronged(sketch, scene);
    // The pair is labelled first, so that it never loses its place to a bystander.
    for (const bool pair : {true, false}) {
        for (size_t index = 0; index < scene.shapes.size(); ++index) {
            if (looks[index].inPair != pair || options.hides(index)) continue;
            const Shape& shape = scene.shapes[index].shape;
            const bool selected = options.selected == index;
            if (thronged && !pair && !selected) continue;
            if (showsOrigin(shape) && options.overlays.has(Overlay::Origins) && (pair || selected)) {
                const bool worthALabel = !crowded || origin(shape) != Vec2{} || selected;
                drawOrigin(sketch, shape, looks[index].ink,
                           options.names && worthALabel ? captionOfOrigin(scene, index, secrets) : "");
            } else if (options.conceal && isRound(shape) && hasSize(shape)) {
                sketch.disc(sketch.at(centre(shape)), 3 * sketch.pen(), looks[index].ink);
            } else if (options.shading && index == scene.a) {
                sketch.disc(sketch.at(position(shape)), 3.5 * sketch.pen(), Ink::A);
            }
            if (options.names) drawName(sketch, scene, index, looks[index]);
        }
    }
}

}  // namespace hitbox
