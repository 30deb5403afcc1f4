#include "ui/workbench/game_pad.h"

namespace hitbox {
namespace {

std::vector<PadKey> padKeys(const GameKind& kind) {
    return kind.takesJumpKey ? runAndJumpKeys() : leftAndRightKeys();
}

}  // namespace

std::vector<PadKey> leftAndRightKeys() {
    return {{Icon::Left, {-1, 0}}, {Icon::Right, {1, 0}}};
}

std::vector<PadKey> runAndJumpKeys() {
    return {{Icon::Left, {-1, 0}},
            {Icon::UpLeft, {-1, -1}},
            {Icon::Up, {0, -1}},
            {Icon::UpRight, {1, -1}},
            {Icon::Right, {1, 0}}};
}

double padWidth(const Ui& ui, const std::vector<PadKey>& keys) {
    return static_cast<double>(keys.size()) * ui.scale().smallestTarget;
}

double gamePadWidth(const Ui& ui, const GameKind& kind) {
    return padWidth(ui, padKeys(kind));
}

std::optional<GameInput> drawGamePad(Ui& ui, const Bounds& box, const GameKind& kind) {
    const std::optional<Steer> pressed = drawPad(ui, "game.pad", box, padKeys(kind));
    if (!pressed) return std::nullopt;
    return GameInput{.move = pressed->x, .jump = pressed->y < 0};
}

std::optional<Steer> drawPad(Ui& ui, const std::string& id, const Bounds& box, const std::vector<PadKey>& keys) {
    const Interaction state = ui.interact({id, ControlRole::Canvas, tr("Arrows")}, box);
    const double width = box.width() / static_cast<double>(keys.size());
    const double under =
        std::clamp(std::floor((ui.pointer().x - box.left) / width), 0.0, static_cast<double>(keys.size() - 1));
    std::optional<Steer> input;
    for (size_t index = 0; index < keys.size(); ++index) {
        const auto place = static_cast<double>(index);
        const bool pressed = state.held && place == under;
        const Bounds key = Bounds::at({box.left + place * width, box.top}, {width, box.height()}).grown(-ui.pen(), 0);
        ui.fill(key, pressed ? Paint{Ink::Accent} : Paint{Ink::Accent, kTint}, ui.margin(0.4));
        drawIcon(ui, keys[index].icon, key, pressed ? Ink::Canvas : Ink::Accent);
        if (pressed) input = keys[index].steer;
    }
    return input;
}

}  // namespace hitbox
