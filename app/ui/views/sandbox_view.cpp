#include "ui/views/sandbox_view.h"

#include <fmt/core.h>

#include "base/text.h"
#include "base/unicode.h"
#include "scene/scene_file.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {
namespace {

constexpr std::array<std::string_view, 3> kKindTitles{"point", "circle", "rectangle"};

Scene firstScene() {
    return pairScene(makeCircle(160, 40, 25), makeRect(20, 70, 100, 60));
}

/// A shape of a handy size for the view, at the free spot nearest to its middle.
Shape newShape(ShapeKind kind, const Scene& scene, const Viewport& view, const LabelMetrics& metrics) {
    const double unit = std::max(1.0, gridStep(view, metrics));
    const Vec2 middle{std::round(view.middle.x / unit) * unit, std::round(view.middle.y / unit) * unit};
    const Shape centred = kind == ShapeKind::Rect     ? makeRect(middle.x - unit, middle.y - unit, 3 * unit, 2 * unit)
                          : kind == ShapeKind::Circle ? makeCircle(middle.x, middle.y, unit)
                                                      : makePoint(middle.x, middle.y);
    constexpr int kSearch = 12;
    std::optional<Vec2> best;
    for (int y = -kSearch; y <= kSearch; ++y) {
        for (int x = -kSearch; x <= kSearch; ++x) {
            const Vec2 shift{x * unit, y * unit};
            const Bounds room = bounds(moved(centred, shift)).grown(unit / 2);
            const bool taken = std::any_of(scene.shapes.begin(), scene.shapes.end(),
                                           [&](const SceneShape& other) { return room.overlaps(bounds(other.shape)); });
            if (!taken && view.visible().encloses(room.grown(unit)) && (!best || length(shift) < length(*best)))
                best = shift;
        }
    }
    return moved(centred, best.value_or(Vec2{}));
}

}  // namespace

SandboxView::SandboxView(Shell& shell, std::optional<Scene>& saved)
    : shell_(shell),
      saved_(saved),
      history_(saved.value_or(firstScene())),
      opened_(history_.now()),
      workbench_(shell) {}

void SandboxView::open(const Scene& scene) {
    if (saved_ && saved_ != scene) shell_.notify("Undo brings back the sandbox that you had before.");
    opened_ = scene;
    history_.commit();
    history_.now() = opened_;
    history_.commit();
    workbench_.reset();
}

void SandboxView::add(SceneShape entry) {
    const auto index = addShape(history_.now(), std::move(entry));
    if (!index) return shell_.complain(fmt::format("A scene may have {} shapes at most.", kMaxShapes));
    workbench_.canvas.selected = index;
    history_.commit();
}

void SandboxView::duplicate(const Ui& ui, size_t index) {
    SceneShape copy = history_.now().shapes[index];
    const double offset = std::max(1.0, gridStep(workbench_.canvas.view(), ui.labelMetrics()));
    copy.shape = moved(copy.shape, {offset, offset});
    if (!copy.name.empty()) copy.name = firstCodePoints(copy.name + " copy", kMaxNameLength);
    add(std::move(copy));
}

void SandboxView::remove(size_t index) {
    removeShape(history_.now(), index);
    workbench_.canvas.selected.reset();
    history_.commit();
}

void SandboxView::drawShapes(Column& column) {
    Ui& ui = column.ui;
    Scene& scene = history_.now();
    std::optional<size_t>& selected = workbench_.canvas.selected;
    for (size_t index = 0; index < scene.shapes.size(); ++index) {
        const double roles = scene.hasPair() ? 2 * buttonWidth(ui, "A") : 0;
        Column name(ui, column.left(), column.right() - roles, column.y());
        const Bounds row = column.take(controlHeight(ui) + ui.em(0.1));
        // Rows far out of sight are skipped, but their neighbours stay for Tab to reach.
        if (!row.grown(0, ui.em(6)).overlaps(ui.window())) continue;
        const Ink ink = inkOf(scene, index);
        const bool collides = !ui.askingClass && ink == Ink::Muted && scene.collidesWithAny(index);
        const ShapeKind kind = scene.shapes[index].shape.kind;
        const std::vector<TextRun> label{
            {ui.fitted(scene.nameOf(index), FontRole::SmallBold, name.width() - ui.em(6.2)), FontRole::SmallBold, ink},
            {collides ? fmt::format("  {}, hits", nameOf(kind))
                      : fmt::format("  {}", kKindTitles[static_cast<size_t>(kind)]),
             FontRole::Small, collides ? Ink::Hit : Ink::Muted}};
        if (button(name, fmt::format("shape.{}", index), label,
                   {.quiet = true, .selected = selected == index, .wide = true}))
            selected = index;
        if (!scene.hasPair()) continue;
        Column pair(ui, name.right() + ui.em(0.35), column.right(), row.top);
        const bool asA =
            button(pair, fmt::format("shape.{}.a", index), "A", {.selected = index == scene.a, .ink = Ink::A});
        const bool asB =
            button(pair, fmt::format("shape.{}.b", index), "B", {.selected = index == scene.b, .ink = Ink::B});
        if (asA || asB) {
            (asA ? chooseA : chooseB)(scene, index);
            history_.commit();
        }
    }
}

void SandboxView::drawSelected(Column& column, size_t index) {
    Ui& ui = column.ui;
    SceneShape& entry = history_.now().shapes[index];
    Card card(column, Ink::Canvas, Ink::Border);
    card.caption("Name");
    const FieldEvent naming =
        fields_.field(ui, "shape.name", card.place({card.roomInRow(), controlHeight(ui)}), entry.name, FontRole::Small);
    if (naming.changed) entry.name = firstCodePoints(trimmed(naming.text), kMaxNameLength);
    if (naming.finished) history_.commit();
    card.endRow();
    if (entry.shape.kind != ShapeKind::Point) {
        card.caption("Origin");
        for (const OriginPreset& preset : originPresets(entry.shape)) {
            if (!button(card, "origin." + lowerCase(preset.name), preset.name,
                        {.selected = origin(entry.shape) == preset.origin}))
                continue;
            entry.shape = withOrigin(entry.shape, preset.origin, staging_.originEdit);
            history_.commit();
        }
        card.endRow();
        constexpr std::array<std::string_view, 2> kKept{"the box", "x, y"};
        card.caption("A new origin keeps");
        choiceOf(card, "origin.keeps", kKept, staging_.originEdit);
        card.endRow();
    }
    const bool copies = button(card, "shape.duplicate", "Duplicate");
    if (button(card, "shape.delete", "Delete")) remove(index);
    if (copies) duplicate(ui, index);
}

void SandboxView::drawSceneTools(Column& column) {
    Ui& ui = column.ui;
    Scene& scene = history_.now();
    column.heading("Dragging");
    checkBox(column, "snap.whole", "Whole numbers", ui.preferences.wholeNumbers);
    checkBox(column, "snap.touching", "Snap to touching", ui.preferences.snapToTouching);
    if (scene.hasPair()) {
        column.heading("Motion");
        bool throws = scene.motion.has_value();
        if (checkBox(column, "throw", "Give A a velocity", throws)) {
            const Vec2 toward = (centre(scene.shapeB()) - centre(scene.shapeA())) * 0.4;
            scene.motion = throws ? std::optional(Throw{{std::round(toward.x), std::round(toward.y)}}) : std::nullopt;
            history_.commit();
            workbench_.canvas.fit();
        }
    }
    column.heading("Scene");
    if (button(column, "scene.open", "Open…")) shell_.chooseFile(".toml");
    if (button(column, "scene.save", "Save…")) shell_.saveFile({"scene.toml", writeScene(scene)});
    if (button(column, "scene.new", "Start again")) {
        open(firstScene());
        saved_ = opened_;
    }
}

void SandboxView::draw(Ui& ui, Panes& panes, const Bounds& area) {
    const PaneAreas areas = panes.arrange(ui, area, {"Shapes", "Canvas", "Working"});
    const auto selected = [&] {
        const std::optional<size_t> index = workbench_.canvas.selected;
        return index && *index < history_.now().shapes.size() ? index : std::nullopt;
    };
    if (areas.left) {
        Panel panel(ui, "sandbox", *areas.left);
        panel.text("Shapes", FontRole::Title);
        panel.gap(0.4);
        for (const ShapeKind kind : {ShapeKind::Rect, ShapeKind::Circle, ShapeKind::Point}) {
            if (button(panel, fmt::format("add.{}", nameOf(kind)),
                       fmt::format("+ {}", kKindTitles[static_cast<size_t>(kind)]))) {
                add({newShape(kind, history_.now(), workbench_.canvas.view(), ui.labelMetrics())});
            }
        }
        panel.gap(0.2);
        drawShapes(panel);
        panel.gap(0.4);
        if (selected()) {
            drawSelected(panel, *selected());
        } else {
            panel.note("Select a shape to name it, resize it or choose its origin.");
        }
        drawSceneTools(panel);
    }
    const bool moving = history_.now().motion.has_value();
    if (moving != std::exchange(moving_, moving)) staging_.overlays = Overlays::usual(moving);
    workbench_.draw(ui, areas, {history_, staging_, ui.askingClass, false, true});

    if (!workbench_.canvas.dragging() && selected()) {
        if (ui.shortcut(Key::D, kCtrl)) duplicate(ui, *selected());
        if (ui.shortcut(Key::F2)) ui.focusOn("shape.name");
        if (ui.shortcut(Key::Delete) || ui.shortcut(Key::Backspace)) remove(*selected());
    }
    if (ui.takeKey(Key::S, kCtrl)) shell_.saveFile({"scene.toml", writeScene(history_.now())});
    if (history_.committed() != opened_) saved_ = opened_ = history_.committed();
}

}  // namespace hitbox
