#include "ui/views/shape_tools.h"

#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {

Shape newShape(const Shape& kind, const Scene& scene, const Viewport& view, const LabelMetrics& metrics) {
    const double unit = std::max(1.0, gridStep(view, metrics));
    const Vec2 middle{std::round(view.middle.x / unit) * unit, std::round(view.middle.y / unit) * unit};
    const Shape sample = sampleLike(kind, middle, unit);
    // A box that starts turned turns about its middle.
    const Shape centred = isTurned(kind)
                              ? turnedTo(withOrigin(sample, originPresets(sample)[1].origin, OriginEdit::KeepPosition),
                                         angleOf(kind).value_or(0))
                              : sample;
    constexpr int kSearch = 12;
    std::optional<Vec2> best;
    std::vector<Bounds> boxes;
    boxes.reserve(scene.shapes.size());
    for (const SceneShape& other : scene.shapes) boxes.push_back(bounds(other.shape));
    for (int y = -kSearch; y <= kSearch; ++y) {
        for (int x = -kSearch; x <= kSearch; ++x) {
            const Vec2 shift{x * unit, y * unit};
            const Bounds room = bounds(moved(centred, shift)).grown(unit / 2);
            const bool taken =
                std::any_of(boxes.begin(), boxes.end(), [&](const Bounds& box) { return room.overlaps(box); });
            if (!taken && view.visible().encloses(room.grown(unit)) && (!best || length(shift) < length(*best)))
                best = shift;
        }
    }
    return moved(centred, best.value_or(Vec2{}));
}

std::optional<Shape> drawMoreShapes(Column& column, SceneCanvas& canvas) {
    constexpr double kFirstAngle = 30;
    Ui& ui = column.ui;
    menuButton(column, "add.more", tr("+ more"), {.spoken = tr("Add another kind of shape")});
    std::optional<Shape> added;
    std::optional<Shape> toDraw;
    if (Dialog menu{ui, "add.more", 12}) {
        if (menuItem(*menu, "add.turned", tr("+ turned box"))) added = makeTurnedRect({}, kFirstAngle);
        for (const Shape& kind : laterKinds()) {
            if (menuItem(*menu, fmt::format("add.{}", namesOf(kind).id), tr("+ {}", tr(namesOf(kind).noun))))
                added = kind;
        }
        menu->gap(0.3);
        if (menuItem(*menu, "draw.segment", tr("Draw a segment"))) toDraw = Segment{};
        if (menuItem(*menu, "draw.polygon", tr("Draw a polygon"))) toDraw = Polygon{};
    }
    if (toDraw) {
        canvas.pen.emplace(*toDraw, Vec2{std::round(canvas.view().middle.x), std::round(canvas.view().middle.y)});
        ui.focusOn("canvas", ControlRole::Canvas);
    }
    return added;
}

void drawPenButtons(Column& column, SceneCanvas& canvas) {
    if (!canvas.pen) return;
    Card card(column, Ink::Canvas, Ink::Accent);
    if (button(card, "draw.finish", tr("Finish"), {.primary = true, .enabled = canvas.pen->canFinish()}))
        canvas.pen->finish();
    if (button(card, "draw.cancel", tr("Cancel"))) canvas.pen.reset();
    if (!column.ui.scale().touch)
        card.note(tr("The arrows move the pen, Space places a corner, Backspace takes one back and Enter finishes."));
}

void drawCornerButtons(Column& column, const Bench& bench, SceneCanvas& canvas) {
    if (!canvas.canChangeCornerCount(bench)) return;
    const std::optional<size_t> corner = canvas.chosenCorner();
    column.caption(tr("Corner"));
    if (button(column, "corner.add", tr("Add"), {.spoken = tr("Add a corner")}))
        canvas.addCorner(bench, corner.value_or(0));
    if (button(column, "corner.remove", tr("Remove"),
               {.enabled = corner.has_value(), .spoken = tr("Remove the chosen corner")}))
        canvas.removeChosenCorner(bench);
    column.endRow();
}

}  // namespace hitbox
