#include "ui/views/sandbox_view.h"

#include "base/text.h"
#include "base/unicode.h"
#include "scene/crowd_editing.h"
#include "scene/picture_editing.h"
#include "scene/scene_file.h"
#include "scene/world_scene.h"
#include "ui/toolkit/widgets.h"
#include "ui/views/shape_tools.h"
#include "ui/workbench/earlier_versions.h"

namespace hitbox {
namespace {

constexpr const char* kNameFieldId = "shape.name";

Scene firstScene() {
    return pairScene(makeCircle(160, 40, 25), makeRect(20, 70, 100, 60));
}

}  // namespace

SandboxView::SandboxView(Shell& shell)
    : shell_(shell),
      history_(shell.work().sandbox.value_or(firstScene())),
      stored_(history_.now()),
      storedText_(shell.keptImages().write(stored_)),
      workbench_(shell),
      worldTools_(shell) {}

void SandboxView::keepAsVersion(const Scene& scene) {
    if (scene != firstScene() && !scene.shapes.empty())
        keepVersion(shell_.work().versions, kSandboxKey, shell_.keptImages().write(scene));
}

void SandboxView::store() {
    if (history_.now() == stored_) return;
    std::optional<Scene>& saved = shell_.work().sandbox;
    // Undo cannot reach back to what an earlier run or another window saved.
    if (saved && (!hasStored_ || saved != stored_)) keepAsVersion(*saved);
    if (!deleting_ && losesHandPlacedShape(stored_, history_.now())) keepAsVersion(stored_);
    saved = stored_ = history_.now();
    storedText_ = shell_.keptImages().write(stored_);
    hasStored_ = true;
}

void SandboxView::open(const Scene& scene, Version::Source source) {
    const Scene replaced = history_.now();
    if (replaced != scene && replaced != firstScene() && !replaced.shapes.empty()) {
        keepAsVersion(replaced);
        shell_.notify(tr("The sandbox that you had is kept under Earlier, and Undo brings it back too."));
    }
    if (source == Version::Source::Opened)
        keepVersion(shell_.work().versions, kSandboxKey, shell_.keptImages().write(scene), source);
    history_.commit();
    history_.now() = scene;
    history_.commit();
    store();
    deleting_ = false;
    workbench_.reset();
    staging_.overlays.set(Overlay::Swing, scene.axis.swing != 0);
}

void SandboxView::add(SceneShape entry) {
    workbench_.canvas.pen.reset();
    const auto index = addShape(history_.now(), std::move(entry));
    if (!index) return shell_.complain(tr("A scene may have {} shapes at most.", kMaxShapes));
    workbench_.canvas.selected = index;
    deleting_ = false;
    history_.commit();
}

void SandboxView::addPicture(const NamedFile& file) {
    const Image image = Image::checked(file);
    Scene scene = history_.now();
    std::optional<size_t> index = workbench_.canvas.selected;
    if (index && *index < scene.shapes.size() && !scene.shapes[*index].picture) {
        scene.shapes[*index].picture = centredPicture(image, scene.shapes[*index].shape);
    } else {
        const Bounds taken = extent(scene);
        const Vec2 beside{std::ceil(taken.right + image.size().x / 4),
                          std::round(taken.centre().y - image.size().y / 2)};
        index = addShape(scene, shapeForImage(image, beside));
        if (!index) throw InputError({file.name, 0, tr("A scene may have {} shapes at most.", kMaxShapes)});
        chooseA(scene, *index);
    }
    if (const std::string fault = imagesFault(imagesOf(scene)); !fault.empty()) throw InputError({file.name, 0, fault});
    // A sprite of a few pixels would be a speck among the other shapes.
    const Scene alone{{scene.shapes[*index]}};
    const bool speck = length(extent(alone).size()) * 3 < length(extent(scene).size());
    history_.commit();
    history_.now() = std::move(scene);
    history_.commit();
    store();
    deleting_ = false;
    workbench_.canvas.fitPart(speck ? alone : history_.now());
    workbench_.canvas.selected = index;
    revealsSelected_ = true;
}

void SandboxView::bringBack(const std::string& version) {
    try {
        const KeptImages::Reading reading = shell_.keptImages().read({"versions.json", version});
        for (const std::string& name : reading.lost) shell_.complain(lostPictureMessage(name));
        open(reading.scene, Version::Source::Own);
    } catch (const InputError& error) {
        shell_.complain(error.what());
    }
}

void SandboxView::duplicate(const Ui& ui, size_t index) {
    SceneShape copy = history_.now().shapes[index];
    const double offset = std::max(1.0, gridStep(workbench_.canvas.view(), ui.labelMetrics()));
    copy.shape = limitedOr(moved(copy.shape, {offset, offset}), copy.shape);
    if (!copy.name.empty()) copy.name = firstCodePoints(tr("{} copy", copy.name), kMaxNameLength);
    add(std::move(copy));
}

void SandboxView::remove(size_t index) {
    if (!std::exchange(deleting_, true)) keepAsVersion(history_.now());
    removeShape(history_.now(), index);
    workbench_.canvas.selected.reset();
    history_.commit();
}

void SandboxView::drawShapes(Column& column) {
    Ui& ui = column.ui;
    Scene& scene = history_.now();
    std::optional<size_t>& selected = workbench_.canvas.selected;
    const ListPager::Rows rows = pager_.draw(column, scene.shapes.size(), selected);
    for (size_t index = rows.first; index < rows.end; ++index) {
        const bool paired = scene.hasPair() && !scene.world;
        const double roles = paired ? 2 * buttonWidth(ui, "A") : 0;
        Column name(ui, column.left(), column.right() - roles, column.y());
        const Bounds row = column.take(controlHeight(ui) + ui.em(0.1));
        // Rows far out of sight are skipped, but their neighbours stay for Tab to reach.
        const bool isRead = ui.outliner.active() && scene.shapes.size() <= kManyShapes;
        if (!isRead && !row.grown(0, ui.em(6)).overlaps(ui.window())) continue;
        const Ink ink = inkOf(scene, index);
        const bool collides = !ui.askingClass && !scene.world && ink == Ink::Muted && scene.collidesWithAny(index);
        const KindNames& kind = namesOf(scene.shapes[index].shape);
        const bool withKind = name.width() > ui.em(9.5);
        std::vector<TextRun> label{{ui.fitted(scene.nameOf(index), FontRole::SmallBold,
                                              name.width() - (withKind ? ui.em(collides ? 8 : 6.8) : ui.em(1.5))),
                                    FontRole::SmallBold, ink},
                                   {"  " + (collides ? tr("{}, hits", tr(kind.noun)) : tr(kind.noun)), FontRole::Small,
                                    collides ? Ink::Hit : Ink::Muted}};
        if (!withKind) label.pop_back();
        if (button(name, fmt::format("shape.{}", index), label,
                   {.quiet = true, .selected = selected == index, .wide = true, .role = ControlRole::Choice}))
            selected = index;
        if (!paired) continue;
        Column pair(ui, name.right() + ui.margin(0.35), column.right(), row.top);
        const bool asA = button(pair, fmt::format("shape.{}.a", index), "A",
                                {.selected = index == scene.a,
                                 .ink = Ink::A,
                                 .role = ControlRole::Choice,
                                 .spoken = tr("Make {} shape A", scene.nameOf(index))});
        const bool asB = button(pair, fmt::format("shape.{}.b", index), "B",
                                {.selected = index == scene.b,
                                 .ink = Ink::B,
                                 .role = ControlRole::Choice,
                                 .spoken = tr("Make {} shape B", scene.nameOf(index))});
        if (asA || asB) {
            (asA ? chooseA : chooseB)(scene, index);
            history_.commit();
        }
    }
}

void SandboxView::drawPicture(Column& column, size_t index) {
    const PictureTools::Request request = pictureTools_.draw(column, history_, index);
    if (request == PictureTools::Request::Choose) shell_.chooseFile(".png");
    if (request != PictureTools::Request::Remove) return;
    keepAsVersion(history_.now());
    history_.commit();
    history_.now().shapes[index].picture.reset();
    history_.commit();
}

void SandboxView::drawSelected(Column& column, size_t index) {
    Ui& ui = column.ui;
    Card card(column, Ink::Canvas, Ink::Border);
    worldTools_.drawBody(card, bench(ui), index);
    SceneShape& entry = history_.now().shapes[index];
    card.caption(tr("Name"));
    const FieldEvent typed = fields_.field(ui, {kNameFieldId, ControlRole::TextField, tr("Name"), entry.name},
                                           card.place({card.roomInRow(), controlHeight(ui)}), FontRole::Small);
    if (typed.changed) entry.name = trimmed(firstCodePoints(trimmed(typed.text), kMaxNameLength));
    naming_ = naming_ || typed.changed;
    if (typed.entered) history_.commit();
    card.endRow();
    if (hasOrigin(entry.shape)) {
        card.caption(tr("Origin"));
        for (const OriginPreset& preset : originPresets(entry.shape)) {
            if (!button(card, fmt::format("origin.{}", preset.id), tr(preset.title),
                        {.selected = origin(entry.shape) == preset.origin}))
                continue;
            entry.shape = withOrigin(entry.shape, preset.origin, staging_.originEdit);
            history_.commit();
        }
        card.endRow();
        constexpr std::array kKept{msg("the box"), msg("x, y")};
        card.caption(tr("A new origin keeps"));
        choiceOf(card, "origin.keeps", kKept, staging_.originEdit);
        card.endRow();
    }
    drawCornerButtons(card, {.history = history_, .staging = staging_, .exploring = true}, workbench_.canvas);
    drawPicture(card, index);
    const bool copies = button(card, "shape.duplicate", tr("Duplicate"));
    if (button(card, "shape.delete", tr("Delete"))) remove(index);
    if (copies) duplicate(ui, index);
}

void SandboxView::drawCrowdSwitch(Column& column) {
    Scene& scene = history_.now();
    bool crowded = scene.crowd.has_value();
    column.heading(tr("Many shapes"));
    if (!checkBox(column, "crowd", tr("Find the pairs in a crowd"), crowded)) return;
    if (crowded) scene.motion.reset();
    unmakeWorld(scene);
    (crowded ? gatherCrowd : dismissCrowd)(scene);
    history_.commit();
    workbench_.reset();
}

void SandboxView::drawSceneTools(Column& column) {
    Preferences& preferences = shell_.work().preferences;
    Scene& scene = history_.now();
    worldTools_.drawWorld(column, bench(column.ui), workbench_);
    column.heading(tr("Dragging"));
    checkBox(column, "snap.whole", tr("Whole numbers"), preferences.wholeNumbers);
    checkBox(column, "snap.touching", tr("Snap to touching"), preferences.snapToTouching);
    column.heading(tr("Motion"));
    if (scene.isAboutItsPair()) {
        bool throws = scene.motion.has_value();
        if (checkBox(column, "throw", tr("Give A a velocity"), throws)) {
            const Vec2 toward = (centre(scene.shapeB()) - centre(scene.shapeA())) * 0.4;
            scene.motion = throws ? std::optional(Throw{{std::round(toward.x), std::round(toward.y)}}) : std::nullopt;
            history_.commit();
            workbench_.canvas.fit();
        }
    }
    worldTools_.drawSwitch(column, bench(column.ui), workbench_);
    drawCrowdSwitch(column);
    column.heading(tr("Scene"));
    if (button(column, "scene.open", tr("Open…"))) shell_.chooseFile(".toml");
    if (button(column, "scene.save", tr("Save…"))) shell_.saveFile({"scene.toml", writeScene(scene)});
    if (button(column, "scene.new", tr("Start again"))) open(firstScene(), Version::Source::Own);
    const auto preview = [&](Ui& ui, const Bounds& box, const std::string& text) {
        previewScene(ui, box, text, shell_.keptImages());
    };
    const VersionShelf shelf{shell_.work().versions, kSandboxKey, storedText_, preview};
    earlierButton(column, shelf);
    if (const std::optional<std::string> earlier = drawEarlierVersions(column.ui, shelf)) bringBack(*earlier);
}

void SandboxView::draw(Ui& ui, Panes& panes, const Bounds& area) {
    if (!ui.hasFocus(kNameFieldId) && std::exchange(naming_, false)) history_.commit();
    pictureTools_.finishTyping(ui, history_);
    const PaneAreas areas = panes.arrange(ui, area,
                                          {.names = {msg("Shapes"), msg("Canvas"), msg("Working")},
                                           .startsOnRight = ui.presenting,
                                           .tallPicture = history_.now().world.has_value()});
    const auto selected = [&] {
        const std::optional<size_t> index = workbench_.canvas.selected;
        return index && *index < history_.now().shapes.size() ? index : std::nullopt;
    };
    if (areas.left) {
        Panel panel(ui, "sandbox", *areas.left);
        if (ui.scale().form == Form::ThreePanes) {
            panel.text(tr("Shapes"), FontRole::Title);
            panel.gap(0.4);
        }
        for (const Shape& kind : firstKinds()) {
            if (button(panel, fmt::format("add.{}", namesOf(kind).id), tr("+ {}", tr(namesOf(kind).noun)))) {
                add({newShape(kind, history_.now(), workbench_.canvas.view(), ui.labelMetrics())});
            }
        }
        if (button(panel, "add.picture", tr("+ picture…"))) {
            workbench_.canvas.selected.reset();
            shell_.chooseFile(".png");
        }
        if (const std::optional<Shape> kind = drawMoreShapes(panel, workbench_.canvas))
            add({newShape(*kind, history_.now(), workbench_.canvas.view(), ui.labelMetrics())});
        panel.gap(0.2);
        drawPenButtons(panel, workbench_.canvas);
        drawShapes(panel);
        panel.gap(0.4);
        if (selected()) {
            const double top = panel.y();
            drawSelected(panel, *selected());
            if (std::exchange(revealsSelected_, false)) panel.reveal(top, panel.y());
        } else {
            panel.note(tr("Select a shape to name it, resize it, choose its origin or give it a picture."));
        }
        drawSceneTools(panel);
    }
    const bool moving = history_.now().motion.has_value();
    if (moving != std::exchange(moving_, moving)) staging_.overlays = Overlays::first(moving);
    // A shape that is not where its x and y say needs its handle to explain that.
    const bool offset = !moving && history_.now().setsOrigin();
    if (!std::exchange(offset_, offset) && offset) staging_.overlays.set(Overlay::Origins, true);
    worldTools_.finishTyping(ui, bench(ui));
    workbench_.draw(ui, areas, bench(ui));

    if (const std::optional<ShapePen>& pen = workbench_.canvas.pen; pen && pen->drawn()) add({*pen->drawn()});

    if (!workbench_.canvas.dragging() && selected()) {
        if (ui.shortcut(Key::D, kCtrl)) duplicate(ui, *selected());
        if (ui.takeKey(Key::F2)) {
            panes.showLeft = true;
            panes.chooseLeftTab();
            ui.focusOn(kNameFieldId, ControlRole::TextField);
        }
        if (ui.shortcut(Key::Delete) || ui.shortcut(Key::Backspace)) remove(*selected());
    }
    if (ui.takeKey(Key::S, kCtrl)) shell_.saveFile({"scene.toml", writeScene(history_.now())});
    if (!ui.pointerDown()) store();
}

}  // namespace hitbox
