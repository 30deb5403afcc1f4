#include "ui/shell/asking.h"

namespace hitbox {

void Asking::follow(Ui& ui, View& view, std::string_view tab) {
    const auto placeNow = [&] { return fmt::format("{}/{}", tab, view.place()); };
    // A place that is reached afresh has no reveal to take back.
    const std::string placeBefore = std::exchange(place_, placeNow());
    const bool moved = placeBefore != place_;
    if (moved && !wentBack_) reveals_.erase(place_);
    const bool stoppedByView = !ui.askingClass;
    const auto key = ui.peekKey();
    wentBack_ = key && (key->key == Key::PageUp || key->key == Key::Left);

    // Q is never part of a number, so it works from a field for one.
    const bool writing = ui.typing() && ui.focusedRole() != ControlRole::NumberField;
    if (!writing && ui.takeKey(Key::Q)) {
        ui.takingVotes = ui.askingClass = !ui.askingClass;
        ui.ignoreHeldKey();
    }
    // A clicker has no Q, so its forward button reveals before it does anything else.
    if (ui.askingClass && ui.takeKey(Key::PageDown)) ui.askingClass = false;

    const auto reveal = reveals_.find(place_);
    if (ui.presenting && !ui.askingClass && reveal != reveals_.end() && ui.takeKey(Key::PageUp)) {
        if (reveal->second) view.takeBackAnswer();
        reveals_.erase(reveal);
        ui.askingClass = true;
        place_ = placeNow();
    }

    // A view that has moved on and stopped the asking itself has revealed nothing.
    const bool revealed = asked_ && !ui.askingClass && !(moved && stoppedByView);
    if (!asked_ && ui.askingClass) view.putQuestion();
    asked_ = ui.askingClass;
    if (!revealed) return;
    const bool answered = view.revealAnswer();
    place_ = placeNow();
    reveals_[place_] = answered;
}

}  // namespace hitbox
