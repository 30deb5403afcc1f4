#include "ui/workbench/shape_pen.h"

#include "scene/editing.h"

namespace hitbox {

Vec2 arrowOf(Key key) {
    switch (key) {
        case Key::Left: return {-1, 0};
        case Key::Right: return {1, 0};
        case Key::Up: return {0, -1};
        case Key::Down: return {0, 1};
        default: return {};
    }
}

void ShapePen::finish() {
    if (!canFinish()) return;
    const FormEdit edit = shapeThrough(kind_, corners_);
    refusal_ = edit.refusal;
    if (refusal_.empty()) drawn_ = edit.shape;
}

void ShapePen::placeCorner() {
    tip_ = position(limited(makePoint(tip_.x, tip_.y)));
    if (!corners_.empty() && tip_ == corners_.back()) return;
    refusal_ = whyNotNextCorner(corners_, tip_);
    if (refusal_.empty()) corners_.push_back(tip_);
    if (!takesCorners(kind_)) finish();
}

void ShapePen::followPointer(const Ui& ui, const Interaction& state, Vec2 pointer, double reach) {
    const bool travelled = std::exchange(lastPointer_, ui.pointer()) != ui.pointer();
    if (state.held || (state.hovered && travelled)) tip_ = pointer;
    if (state.pressed && corners_.empty()) placeCorner();
    // A corner is placed where the press ends, so that a finger can slide it into place.
    if (!std::exchange(pressed_, state.held) || state.held || corners_.empty()) return;
    const auto isAt = [&](Vec2 corner) { return length(tip_ - corner) <= reach; };
    if (canFinish() && (isAt(corners_.front()) || isAt(corners_.back()))) return finish();
    if (!isAt(corners_.back())) placeCorner();
}

void ShapePen::followKeys(Ui& ui, double step) {
    const std::optional<KeyPress> press = ui.peekKey();
    if (press && !ui.typing() && ui.arrowsAreFree() && arrowOf(press->key) != Vec2{}) {
        tip_ = tip_ + arrowOf(press->key) * (press->modifiers.shift ? 10 * step : step);
        ui.dropKey();
    }
    const bool onCanvas = ui.hasFocus("canvas");
    if (onCanvas && ui.takeKey(Key::Space)) placeCorner();
    if (onCanvas && ui.takeKey(Key::Enter)) {
        if (!canFinish()) placeCorner();
        finish();
    }
    const bool takesBack = ui.shortcut(Key::Backspace) || ui.shortcut(Key::Delete) || ui.shortcut(Key::Z, kCtrl);
    if (!takesBack || corners_.empty()) return;
    corners_.pop_back();
    refusal_.clear();
}

std::vector<Vec2> ShapePen::draft() const {
    std::vector<Vec2> all = corners_;
    if (all.empty() || all.back() != tip_) all.push_back(tip_);
    return all;
}

std::string ShapePen::hint() const {
    if (!takesCorners(kind_)) return tr("Drag from one end to the other.");
    return canFinish() ? tr("Place the next corner, or the first again to finish.") : tr("Place each corner in turn.");
}

}  // namespace hitbox
