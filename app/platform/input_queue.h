#pragma once

#include <array>
#include <deque>
#include <optional>

#include "platform/input.h"

namespace hitbox {

/// The pointer and the keyboard as one frame sees them.
struct InputState {
    std::optional<Vec2> pointer;  ///< Nothing while it is outside the window.
    std::array<bool, 3> buttons{};
    KeySet held;
    Modifiers modifiers;
    std::string composition;

    // These last for one frame.
    Vec2 wheel;
    std::optional<KeyPress> press;
    std::string text;
    std::optional<ControlRequest> request;
};

/// An immediate-mode interface sees states, not events, so a click that begins and ends between two frames would be
/// lost. This hands each frame only as many events as one state can show.
class InputQueue {
public:
    void push(InputEvent event);
    bool empty() const { return events_.empty(); }

    /// Takes the next frame's events.
    const InputState& nextFrame();

private:
    /// What the frame being filled has taken so far.
    struct Taken {
        bool motion = false;
        bool wheel = false;
        bool closing = false;  ///< Something that nothing may follow in the same frame.
        KeySet released;
    };

    bool fits(const InputEvent& event, const Taken& taken) const;
    void take(const InputEvent& event, Taken& taken);

    std::deque<InputEvent> events_;
    InputState state_;
};

}  // namespace hitbox
