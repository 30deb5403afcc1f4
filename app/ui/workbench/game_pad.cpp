#include "ui/workbench/game_pad.h"

#include "ui/toolkit/icons.h"

namespace hitbox {
namespace {

struct PadKey {
    Icon icon;
    GameInput input;
};

std::vector<PadKey> padKeys(const GameKind& kind) {
    const PadKey left{Icon::Left, {.move = -1}};
    const PadKey right{Icon::Right, {.move = 1}};
    if (!kind.takesJumpKey) return {left, right};
    return {left,
            {Icon::UpLeft, {.move = -1, .jump = true}},
            {Icon::Up, {.jump = true}},
            {Icon::UpRight, {.move = 1, .jump = true}},
            right};
}

}  // namespace

double gamePadWidth(const Ui& ui, const GameKind& kind) {
    return static_cast<double>(padKeys(kind).size()) * ui.scale().smallestTarget;
}

std::optional<GameInput> drawGamePad(Ui& ui, const Bounds& box, const GameKind& kind) {
    const std::vector<PadKey> keys = padKeys(kind);
    const Interaction state = ui.interact({"game.pad", ControlRole::Canvas, tr("Arrows")}, box);
    const double width = box.width() / static_cast<double>(keys.size());
    const double under =
        std::clamp(std::floor((ui.pointer().x - box.left) / width), 0.0, static_cast<double>(keys.size() - 1));
    std::optional<GameInput> input;
    for (size_t index = 0; index < keys.size(); ++index) {
        const auto place = static_cast<double>(index);
        const bool pressed = state.held && place == under;
        const Bounds key = Bounds::at({box.left + place * width, box.top}, {width, box.height()}).grown(-ui.pen(), 0);
        ui.fill(key, pressed ? Paint{Ink::Accent} : Paint{Ink::Accent, kTint}, ui.margin(0.4));
        drawIcon(ui, keys[index].icon, key, pressed ? Ink::Canvas : Ink::Accent);
        if (pressed) input = keys[index].input;
    }
    return input;
}

}  // namespace hitbox
