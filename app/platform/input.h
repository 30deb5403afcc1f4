#pragma once

#include <bitset>
#include <string>

#include "geometry/vec2.h"

namespace hitbox {

/// Letters follow the keyboard layout. Keypad keys arrive as their twins on the main block.
enum class Key {
    // clang-format off
    None, Tab, Enter, Escape, Space, Backspace, Delete, Insert, Left, Right, Up, Down, PageUp, PageDown, Home, End,
    Plus, Minus, F1, F2, F5, F11,
    TabIn,  ///< A Tab that was pressed in the page round a frame, and brought the focus here.
    Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Count
    // clang-format on
};
using KeySet = std::bitset<static_cast<size_t>(Key::Count)>;

/// The key that types a character: a letter in either case, a digit, a space, or one of "+=-_". Otherwise None.
Key keyForCharacter(char character);

/// Keyboards differ in what their modifiers are called, and in which keys the system keeps for itself.
enum class KeyboardKind { Pc, Mac, Chromebook };

struct Modifiers {
    bool ctrl = false;  ///< Or Command.
    bool shift = false;
    bool alt = false;

    friend bool operator==(Modifiers, Modifiers) = default;
};

struct KeyPress {
    Key key = Key::None;
    Modifiers modifiers;
    bool repeat = false;
};

/// What a screen reader asks of a node of the outline. All but Scroll give it the focus too.
struct ControlRequest {
    enum class Action { Focus, Press, Slide, Edit, Scroll };

    std::string target;
    Action action = Action::Focus;
    double number = 0;  ///< Slide: the value. Scroll: pixels from the top.
    std::string text;   ///< Edit: the whole of it, and then its selection in bytes.
    size_t anchor = 0;
    size_t caret = 0;
};

/// What a window reports. A modifier key alone is a Key event with Key::None.
struct InputEvent {
    enum class Kind { PointerMove, PointerLeave, Button, Wheel, Key, Text, Composition, Request, FocusLost };

    Kind kind = Kind::PointerMove;
    Vec2 at;            ///< PointerMove: framebuffer pixels. Wheel: notches, y positive away from the user.
    int button = 0;     ///< 0 left, 1 right, 2 middle.
    bool down = false;  ///< Button and Key.
    KeyPress press;     ///< Key.
    std::string text;   ///< Text and Composition: UTF-8.
    ControlRequest request;

    static InputEvent pointerMove(Vec2 to) { return {.kind = Kind::PointerMove, .at = to}; }
    static InputEvent pointerLeave() { return {.kind = Kind::PointerLeave}; }
    static InputEvent buttonChange(int which, bool isDown) {
        return {.kind = Kind::Button, .button = which, .down = isDown};
    }
    static InputEvent wheel(Vec2 notches) { return {.kind = Kind::Wheel, .at = notches}; }
    static InputEvent keyDown(KeyPress pressed) { return {.kind = Kind::Key, .down = true, .press = pressed}; }
    static InputEvent keyUp(Key key, Modifiers modifiers = {}) {
        return {.kind = Kind::Key, .press = {key, modifiers}};
    }
    static InputEvent modifiersChange(Modifiers modifiers) { return keyUp(Key::None, modifiers); }
    static InputEvent typed(std::string utf8) { return {.kind = Kind::Text, .text = std::move(utf8)}; }
    static InputEvent asking(ControlRequest asked) { return {.kind = Kind::Request, .request = std::move(asked)}; }
    /// All that an input method or a dead key has so far. It ends with an empty one, and what it made comes as Text.
    static InputEvent composing(std::string utf8) { return {.kind = Kind::Composition, .text = std::move(utf8)}; }
    static InputEvent focusLost() { return {.kind = Kind::FocusLost}; }
};

}  // namespace hitbox
