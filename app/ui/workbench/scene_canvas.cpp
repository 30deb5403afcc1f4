#include "ui/workbench/scene_canvas.h"

#include "ui/toolkit/imgui_vec.h"
#include "ui/workbench/axis_controls.h"
#include "ui/workbench/figure_painter.h"

namespace hitbox {
namespace {

constexpr int kSettlingFrames = 3;
constexpr double kZoomPerNotch = 1.18;

ImGuiMouseCursor cursorFor(const Grip& grip, const Scene& scene) {
    if (grip.kind == Grip::Kind::Body) return ImGuiMouseCursor_ResizeAll;
    if (grip.kind != Grip::Kind::Resize || grip.shape >= scene.shapes.size() ||
        !isUprightKind(scene.shapes[grip.shape].shape))
        return ImGuiMouseCursor_Hand;
    if (grip.handle.sideX == 0 || grip.handle.sideY == 0)
        return grip.handle.sideX == 0 ? ImGuiMouseCursor_ResizeNS : ImGuiMouseCursor_ResizeEW;
    return grip.handle.sideX == grip.handle.sideY ? ImGuiMouseCursor_ResizeNWSE : ImGuiMouseCursor_ResizeNESW;
}

std::optional<size_t> nextEditable(const Bench& bench, std::optional<size_t> after) {
    const size_t count = bench.scene().shapes.size();
    for (size_t step = 0; step < count; ++step) {
        const size_t index = ((after ? *after + 1 : 0) + step) % count;
        if (bench.canEdit(index)) return index;
    }
    return std::nullopt;
}

std::optional<Bounds> roomFor(const Ui& ui, const Scene& scene, const Bench& bench, std::optional<Bounds> room) {
    const Staging& staging = bench.staging;
    const auto shows = [&](Overlay overlay) { return staging.overlays.has(overlay) && scene.test().offers(overlay); };
    // Shadows fall beside the shapes, where a small canvas has too little margin for them.
    if (ui.scale().compact && scene.hasPair() && !scene.world && !scene.crowd &&
        (shows(Overlay::Axes) || shows(Overlay::Swing))) {
        const Bounds withShadows = extent(scene).grown(0, extent(scene).height() * 0.2);
        room = withShadows.joined(room.value_or(withShadows));
    }
    // What is drawn about where A would hit lies all round B.
    if (!scene.hasPair() || !(bench.shading || bench.scene().compared() || staging.drawsAllRoundB())) return room;
    const Bounds around = hitZone(scene);
    return around.joined(room.value_or(around));
}

}  // namespace

void SceneCanvas::fit() {
    fitted_.reset();
    keepsFitted_ = true;
    followsFrame_ = false;
}

void SceneCanvas::reframe() {
    followsFrame_ = true;
    if (!keepsFitted_ || !fitted_) return;
    glide_.leave(view_);
    fitted_.reset();
}

std::optional<Grip> SceneCanvas::gripUnderPointer(const Ui& ui, const Scene& scene, const Staging& staging) const {
    if (!area_.contains(ui.pointer())) return std::nullopt;
    EditRights rights = staging.rights;
    rights.origins = staging.overlays.has(Overlay::Origins);
    return gripAt(scene, view_.toScene(ui.pointer() - area_.topLeft()),
                  view_.zoom / ui.labelMetrics().pen() / reachOfPointer(ui), selected, rights,
                  knobs(ui, scene, rights));
}

void SceneCanvas::keepInSight(const Scene& scene) {
    if (scene.motion || !view_.visible().encloses(extent(scene))) {
        fitted_.reset();
        keepsFitted_ = true;
    }
}

void SceneCanvas::fitPart(Scene part) {
    fitted_ = std::move(part);
    keepsFitted_ = true;
    settling_ = kSettlingFrames;
}

void SceneCanvas::follow(Vec2 point) {
    if (keepsFitted_ || panAnchor_) return;
    const Vec2 leeway = view_.visible().size() / 5;
    view_.middle = Bounds::around(point).grown(leeway.x, leeway.y).nearestTo(view_.middle);
}

void SceneCanvas::zoomBy(double factor) {
    view_.zoomAt(view_.size / 2, factor);
    keepsFitted_ = false;
}

Snapping SceneCanvas::snappingFor(const Ui& ui, const Bench& bench) const {
    const bool holds = !ui.input().modifiers.alt;
    return {.pixelsPerUnit = view_.zoom / ui.labelMetrics().pen(),
            .wholeNumbers = preferences_->wholeNumbers,
            .toTouching = preferences_->snapToTouching && holds && !bench.concealed,
            .toStops = holds};
}

void SceneCanvas::followPen(Ui& ui, const Interaction& state, const Bench& bench) {
    constexpr double kClosingPixels = 8;
    const Snapping snapping = snappingFor(ui, bench);
    const Vec2 pointer = view_.toScene(area_.nearestTo(ui.pointer()) - area_.topLeft());
    pen->followPointer(ui, state, snapCorner(bench.scene(), bench.scene().shapes.size(), pointer, snapping),
                       kClosingPixels * reachOfPointer(ui) / snapping.pixelsPerUnit);
    pen->followKeys(ui, preferences_->wholeNumbers ? 1 : 0.1);
    if (ui.shortcut(Key::Escape)) pen.reset();
}

void SceneCanvas::press(const Ui& ui, const Bench& bench, const std::optional<Grip>& under) {
    // The scene must not slide away under a hand.
    glide_.stop();
    bench.history.commit();
    const bool left = ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    grip_ = left ? under : std::nullopt;
    gripStart_ = view_.toScene(ui.pointer() - area_.topLeft());
    gripMoved_ = false;
    if (!grip_) panAnchor_ = gripStart_;
    if (!left) return;
    selected = grip_ && bench.canEdit(grip_->shape) ? std::optional(grip_->shape) : std::nullopt;
    const std::optional<size_t> cornerBefore = chosenCorner();
    const bool onKnob = grip_ && grip_->kind == Grip::Kind::Knob;
    const bool adds = onKnob && grip_->knob.role == Knob::Role::NewCorner;
    chosen_ = onKnob && !adds ? grip_ : std::nullopt;
    // A double click on a + must not take away the corner that its first half has made.
    const bool justAdded = std::exchange(pressAddedCorner_, adds);
    if (ui.doubleClicked() && !justAdded && cornerBefore && cornerBefore == chosenCorner() &&
        canChangeCornerCount(bench)) {
        removeChosenCorner(bench);
        grip_.reset();
    }
}

void SceneCanvas::release(const Bench& bench) {
    if (grip_ && pressAddedCorner_ && !gripMoved_ && canChangeCornerCount(bench)) addCorner(bench, grip_->knob.corner);
    if (grip_) bench.history.commit();
    grip_.reset();
    panAnchor_.reset();
}

void SceneCanvas::followPointer(Ui& ui, const Interaction& state, const Bench& bench) {
    const Vec2 pixel = ui.pointer() - area_.topLeft();
    const double wheel = ImGui::GetIO().MouseWheel;
    if (state.hovered && wheel != 0) {
        view_.zoomAt(pixel, std::pow(kZoomPerNotch, wheel));
        keepsFitted_ = false;
    }
    // The other buttons still pan.
    const bool pans = panAnchor_ || (state.pressed && !ImGui::IsMouseClicked(ImGuiMouseButton_Left));
    if (pen && !pans) return followPen(ui, state, bench);
    const Vec2 point = view_.toScene(pixel);
    const double pixelsPerUnit = view_.zoom / ui.labelMetrics().pen();
    const auto under =
        state.hovered && !bench.frozen && !grip_ ? gripUnderPointer(ui, bench.scene(), bench.staging) : grip_;
    if (under && !panAnchor_) ImGui::SetMouseCursor(cursorFor(*under, bench.scene()));

    if (state.pressed) press(ui, bench, under);
    if (grip_ && ui.takeKey(Key::Escape)) {
        bench.history.cancel();
        grip_.reset();
    }
    if (!state.held) {
        release(bench);
    } else if (grip_ && grip_->shape < bench.history.committed().shapes.size()) {
        // A click that only selects must not round the shape's numbers.
        gripMoved_ = gripMoved_ || length(point - gripStart_) * pixelsPerUnit >= 2;
        const Snapping snapping = snappingFor(ui, bench);
        if (!gripMoved_) return;
        if (grip_->kind == Grip::Kind::Knob) return dragKnobBy(bench, point - gripStart_, snapping);
        bench.scene() =
            dragged(bench.history.committed(), *grip_, point - gripStart_, snapping, bench.staging.originEdit);
    } else if (panAnchor_ && length(*panAnchor_ - point) * view_.zoom > 0.5) {
        view_.middle = Bounds{}.grown(4 * kMaxCoordinate).nearestTo(view_.middle + *panAnchor_ - point);
        keepsFitted_ = false;
    }
}

void SceneCanvas::nudge(Ui& ui, const Bench& bench) {
    const auto press = ui.peekKey();
    if (!press || ui.typing() || arrowOf(press->key) == Vec2{} || !ui.arrowsAreFree()) return;
    const Modifiers held = press->modifiers;
    if (!selected) {
        if (held != kShift) return;
        view_.middle = view_.middle + arrowOf(press->key) * ui.em(3) / view_.zoom;
        keepsFitted_ = false;
        return ui.dropKey();
    }
    ui.dropKey();
    const Vec2 step = arrowOf(press->key) * (held.shift ? 10 : 1) * (preferences_->wholeNumbers ? 1 : 0.1);
    Shape& shape = bench.scene().shapes[*selected].shape;
    if (held.ctrl) {
        const EditRights& rights = bench.staging.rights;
        if (hasSize(shape) ? rights.resize : rights.corners) shape = resizedBy(shape, step);
    } else if (held.alt) {
        if (bench.exploring || bench.staging.overlays.has(Overlay::Origins))
            shape = withOrigin(shape, origin(shape) + step, bench.staging.originEdit);
    } else if (chosen_) {
        nudgeKnob(bench, step, held.shift);
    } else {
        shape = limitedOr(moved(shape, step), shape);
    }
    bench.history.commit();
    if (!view_.visible().overlaps(reachOf(shape).grown(1 / view_.zoom))) fit();
}

void SceneCanvas::followKeys(Ui& ui, const Bench& bench) {
    nudge(ui, bench);
    followKnobKeys(ui, bench);
    if (ui.shortcut(Key::S)) {
        selected = nextEditable(bench, selected);
        ui.focusOn("canvas", ControlRole::Canvas);
    }
    if (selected && ui.shortcut(Key::Escape)) selected.reset();
    if (ui.shortcut(Key::F)) fit();
    if (ui.shortcut('+') || ui.shortcut('=')) zoomBy(kZoomPerNotch);
    if (ui.shortcut('-')) zoomBy(1 / kZoomPerNotch);
    // What a field holds is part of the scene, and is undone with it.
    if (bench.frozen || ui.focusedRole() == ControlRole::Editor) return;
    const bool undo = ui.takeKey(Key::Z, kCtrl, Repeats::Yes);
    const bool redo = ui.takeKey(Key::Y, kCtrl, Repeats::Yes) || ui.takeKey(Key::Z, kCtrlShift, Repeats::Yes);
    if (undo) bench.history.undo();
    if (redo) bench.history.redo();
    if ((undo || redo) && !view_.visible().overlaps(extent(bench.scene()))) fit();
}

void SceneCanvas::updateShading(const Bench& bench) {
    const Scene& scene = bench.scene();
    if (!scene.compared() || bench.concealed) return;
    // The shading covers every position of A, so it stands while A is dragged.
    const ShadingKey key{view_, placedAt(scene.shapeA(), {}), scene.shapeB(), scene.rule(), scene.compared()};
    if (key != std::exchange(shadingKey_, key))
        shading_ = shadeMistake(view_, *key.mistake, key.a, key.b, key.touching);
}

FigureOptions SceneCanvas::figureOptions(const Bench& bench) const {
    FigureOptions options{bench.staging.overlays, bench.staging.checks};
    options.conceal = bench.concealed;
    options.asked = bench.asked;
    if (bench.worldMoment && bench.scene().world) options.world = bench.worldMoment();
    options.crowdParts = bench.staging.crowdParts;
    options.hidden = bench.staging.rights.hidden;
    options.annotations.drawings = bench.staging.drawings;
    options.marksHits = bench.staging.shows(Part::Verdict) || bench.exploring;
    options.shading = bench.shading;
    if (!bench.shading && bench.scene().compared()) options.shading = &shading_;
    return options;
}

void SceneCanvas::draw(Ui& ui, const Bounds& area, const Bench& bench, Focus focus,
                       const std::vector<Bounds>& covered) {
    if (area.width() < 1 || area.height() < 1) return;
    // A strip that grows above or below leaves the shapes where they are on the screen, once the layout has settled.
    if (!fitted_ || area.width() != area_.width() || ui.window() != std::exchange(window_, ui.window()))
        settling_ = kSettlingFrames;
    if (!keepsFitted_) glide_.stop();
    const bool refits = keepsFitted_ && (settling_ > 0 || glide_.running());
    if (settling_ > 0) ui.animating = --settling_ > 0 || ui.animating;
    view_.middle.y += (area.centre().y - area_.centre().y) / view_.zoom;
    area_ = area;
    std::vector<Bounds> coveredPixels;
    coveredPixels.reserve(covered.size());
    for (const Bounds& box : covered) coveredPixels.push_back(Bounds::at(box.topLeft() - area.topLeft(), box.size()));
    if (refits) {
        if (!fitted_) fitted_ = bench.scene();
        const std::optional<Bounds> frame = followsFrame_ ? bench.staging.frame : std::nullopt;
        if (!ui.input().keys.empty()) glide_.stop();
        std::vector<Bounds> hidden = insetsOf(*fitted_, bench.staging.overlays, area.size(), ui.labelMetrics());
        hidden.insert(hidden.end(), coveredPixels.begin(), coveredPixels.end());
        view_ = glide_.toward(ui, frame ? fitFrame(*frame, area.size(), hidden)
                                        : fitScene(*fitted_, area.size(), roomFor(ui, *fitted_, bench, room_), hidden));
    }
    view_.size = area.size();
    const auto checkSelection = [&] {
        if (pen) selected.reset();
        if (selected && (*selected >= bench.scene().shapes.size() || !bench.canEdit(*selected))) selected.reset();
        checkChosenKnob(ui, bench);
    };
    // Boxes have no knob to turn them by until the learner has met a slanted shape.
    const auto isSlanted = [](const SceneShape& entry) { return !isUprightKind(entry.shape); };
    bool& turns = bench.staging.rights.turn;
    turns =
        turns || (bench.exploring && std::any_of(bench.scene().shapes.begin(), bench.scene().shapes.end(), isSlanted));
    if (!ui.input().keys.empty() || ImGui::IsMouseClicked(ImGuiMouseButton_Left)) refusal_.clear();

    followRequest(ui, bench);
    followSwingDial(ui, area, view_, bench);
    const Interaction state = ui.interact({"canvas", ControlRole::Canvas, tr("Canvas")}, area);
    if (state.focused && !hadFocus_ && !state.pressed && !selected) selected = nextEditable(bench, std::nullopt);
    hadFocus_ = state.focused;
    checkSelection();
    const Vec2 point = view_.toScene(ui.pointer() - area_.topLeft());
    if (pen || !bench.pointerTool || !bench.pointerTool(state, point)) followPointer(ui, state, bench);
    if (!grip_) followKeys(ui, bench);
    checkSelection();
    updateShading(bench);
    announceEdits(ui, bench);

    FigureOptions options = figureOptions(bench);
    knobsOnShow_ = bench.frozen ? std::vector<Grip>() : knobs(ui, bench.scene(), bench.staging.rights);
    if (!ui.posing()) {
        options.knobs = knobsOnShow_;
        if (pen) options.draft = pen->draft();
        if (chosen_) options.chosenKnob = chosen_->knob;
        options.focus = focus;
        options.selected = selected;
        if (!bench.concealed || bench.asked) options.alsoLit = bench.spotlight.topics;
        options.annotations.callouts = bench.spotlight.callouts;
        for (const Drawing& standIn : bench.standIns) options.annotations.drawings.push_back(standIn);
    }
    options.resizeHandles = bench.staging.rights.resize;
    options.covered = std::move(coveredPixels);
    const Figure figure = sceneFigure(bench.scene(), view_, ui.labelMetrics(), options);
    outlineShapes(ui, bench, options.world);
    paintFigure(ui, figure, area.topLeft());
    pointed_ = state.hovered && !state.held && (!bench.concealed || bench.asked)
                   ? figure.focusAt(ui.pointer() - area.topLeft())
                   : Focus{};
}

}  // namespace hitbox
