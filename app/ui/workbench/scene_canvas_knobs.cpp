#include "base/number.h"
#include "scene/picture_editing.h"
#include "scene/turning.h"
#include "ui/workbench/scene_canvas.h"

// The canvas's edits of corners, aims and angles.

namespace hitbox {

std::vector<Grip> SceneCanvas::knobs(const Ui& ui, const Scene& scene, const EditRights& rights) const {
    return knobGrips(scene, selected, rights, view_.zoom / ui.labelMetrics().pen() / reachOfPointer(ui),
                     view_.visible());
}

std::optional<size_t> SceneCanvas::chosenCorner() const {
    const bool isCorner = chosen_ && chosen_->shape == selected && chosen_->knob.role == Knob::Role::Corner;
    return isCorner ? std::optional(chosen_->knob.corner) : std::nullopt;
}

void SceneCanvas::chooseCorner(size_t shape, size_t corner) {
    selected = shape;
    chosen_ = Grip{.kind = Grip::Kind::Knob, .shape = shape, .knob = {.corner = corner}};
}

bool SceneCanvas::apply(const Bench& bench, size_t shape, const FormEdit& edit) {
    refusal_ = edit.refusal;
    if (!refusal_.empty()) return false;
    reform(bench.scene().shapes[shape], edit.shape);
    return true;
}

void SceneCanvas::dragKnobBy(const Bench& bench, Vec2 travel, const Snapping& snapping) {
    const Scene& start = bench.history.committed();
    const FormEdit edit = dragKnob(start, grip_->shape, grip_->knob, travel, snapping);
    // A refused corner waits at the last place that it was allowed.
    if (edit.refusal.empty()) bench.history.cancel();
    if (apply(bench, grip_->shape, edit) && grip_->knob.role == Knob::Role::NewCorner)
        chooseCorner(grip_->shape, grip_->knob.corner + 1);
}

void SceneCanvas::addCorner(const Bench& bench, size_t after) {
    const Snapping snapping{view_.zoom, preferences_->wholeNumbers};
    if (apply(bench, *selected, splitEdge(bench.scene().shapes[*selected].shape, after, snapping)))
        chooseCorner(*selected, after + 1);
    bench.history.commit();
}

void SceneCanvas::removeChosenCorner(const Bench& bench) {
    const size_t corner = *chosenCorner();
    if (apply(bench, *selected, removeCorner(bench.scene().shapes[*selected].shape, corner)))
        chooseCorner(*selected, std::max<size_t>(corner, 1) - 1);
    bench.history.commit();
}

bool SceneCanvas::canChangeCornerCount(const Bench& bench) const {
    return selected && *selected < bench.scene().shapes.size() && bench.canEdit(*selected) &&
           takesCorners(bench.scene().shapes[*selected].shape) && bench.staging.rights.allows(Knob::Role::NewCorner);
}

void SceneCanvas::chooseNextKnob(const Ui& ui, const Bench& bench, int way) {
    std::vector<Grip> own = knobs(ui, bench.scene(), bench.staging.rights);
    std::erase_if(own,
                  [&](const Grip& grip) { return grip.shape != selected || grip.knob.role == Knob::Role::NewCorner; });
    // The place after the last knob is the whole shape's.
    const auto isChosen = [&](const Grip& grip) { return chosen_ && grip.knob.isSameAs(chosen_->knob); };
    const auto place = static_cast<size_t>(std::find_if(own.begin(), own.end(), isChosen) - own.begin());
    const size_t next = (place + (way > 0 ? 1 : own.size())) % (own.size() + 1);
    chosen_ = next < own.size() ? std::optional(own[next]) : std::nullopt;
}

void SceneCanvas::nudgeKnob(const Bench& bench, Vec2 step, bool far) {
    const Shape& shape = bench.scene().shapes[*selected].shape;
    const Knob& knob = chosen_->knob;
    if (knob.role == Knob::Role::Turn) {
        const int way = step.x + step.y > 0 ? 1 : -1;
        const double angle = angleOf(shape).value_or(0);
        apply(bench, *selected,
              {turnedTo(shape, far ? AngleStops().next(angle, way) : AngleStops().nudged(angle, way))});
    } else {
        apply(bench, *selected, moveCorner(shape, knob.corner, cornersOf(shape)[knob.corner] + step));
    }
}

void SceneCanvas::followKnobKeys(Ui& ui, const Bench& bench) {
    if (!selected) return;
    // Otherwise the key is left for a world's timeline.
    const bool hasKnobs = !knobs(ui, bench.scene(), bench.staging.rights).empty();
    for (const int way : {1, -1}) {
        const Modifiers held = way > 0 ? Modifiers{} : kShift;
        if (hasKnobs && ui.shortcut(Key::C, held, Repeats::Yes)) chooseNextKnob(ui, bench, way);
        const Shape& shape = bench.scene().shapes[*selected].shape;
        const bool turns =
            bench.exploring || bench.staging.rights.allows(isEndless(shape) ? Knob::Role::Aim : Knob::Role::Turn);
        if (!turns || !ui.shortcut(Key::O, held, Repeats::Yes)) continue;
        apply(bench, *selected, {turnedToNextStop(shape, way)});
        bench.history.commit();
    }
    if (chosen_ && ui.shortcut(Key::Escape)) chosen_.reset();
    if (!canChangeCornerCount(bench)) return;
    if (ui.shortcut(Key::A) || ui.shortcut(Key::Insert)) addCorner(bench, chosenCorner().value_or(0));
    if (chosenCorner() && (ui.shortcut(Key::Delete) || ui.shortcut(Key::Backspace))) removeChosenCorner(bench);
}

std::string SceneCanvas::spoken(const Bench& bench) const {
    if (!refusal().empty()) return refusal();
    if (pen)
        return tr("{} The pen is at {}, {}.", pen->hint(), roundedNumber(pen->draft().back().x),
                  roundedNumber(pen->draft().back().y));
    if (!chosen_ || chosen_->shape >= bench.scene().shapes.size()) return "";
    const Shape& shape = bench.scene().shapes[chosen_->shape].shape;
    const std::string name = bench.scene().nameOf(chosen_->shape);
    return tr("{}, {}", name, bench.concealed ? nameOfKnob(shape, chosen_->knob) : captionOfKnob(shape, chosen_->knob));
}

void SceneCanvas::checkChosenKnob(const Ui& ui, const Bench& bench) {
    if (!chosen_) return;
    const std::vector<Grip> all = knobs(ui, bench.scene(), bench.staging.rights);
    const auto found = std::find_if(all.begin(), all.end(), [&](const Grip& grip) {
        return grip.shape == selected && grip.shape == chosen_->shape && grip.knob.isSameAs(chosen_->knob);
    });
    chosen_ = found == all.end() ? std::nullopt : std::optional(*found);
}

}  // namespace hitbox
