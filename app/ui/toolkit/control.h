#pragma once

#include <array>
#include <string>
#include <string_view>

#include "geometry/vec2.h"
#include "platform/outline.h"

namespace hitbox {

enum class ControlRole {
    // clang-format off
    Button, MenuButton, MenuItem, Tab, Choice, CheckBox,
    Slider,
    Canvas,                          ///< Takes the focus when clicked, and reads its own keys.
    NumberField, TextField, Editor,  ///< The same, and while they have the focus plain keys are not shortcuts.
    // clang-format on
};

inline constexpr std::array<std::string_view, 11> kRoleNames{"button",       "menu-button", "menu-item", "tab",
                                                             "choice",       "check-box",   "slider",    "canvas",
                                                             "number-field", "text-field",  "editor"};

inline bool isPressedByKeys(ControlRole role) {
    return role <= ControlRole::CheckBox;
}

inline bool takesText(ControlRole role) {
    return role >= ControlRole::NumberField;
}

/// What a control says of itself in each frame: enough to present it without the picture.
struct Control {
    std::string id;  ///< Ours. It is never made from the label or a user's text, so it outlasts a change of either.
    ControlRole role = ControlRole::Button;
    std::string label;
    std::string value;      ///< A field's text or a slider's number.
    bool selected = false;  ///< Or ticked, or open.
    bool enabled = true;
    Bounds box;
    Gauge gauge;  ///< Of a slider.

    friend bool operator==(const Control&, const Control&) = default;
};

struct Interaction {
    bool hovered = false;
    bool pressed = false;  ///< The pointer went down on it in this frame.
    bool held = false;
    bool clicked = false;  ///< By the pointer, by a screen reader, or by Enter or Space while it has the focus.
    bool focused = false;
};

}  // namespace hitbox
