#include "platform/input_queue.h"

#include <utility>

namespace hitbox {

void InputQueue::push(InputEvent event) {
    if (event.kind == InputEvent::Kind::Button && static_cast<size_t>(event.button) >= state_.buttons.size()) return;
    events_.push_back(std::move(event));
}

const InputState& InputQueue::nextFrame() {
    state_.wheel = {};
    state_.press.reset();
    state_.text.clear();
    state_.request.reset();
    for (Taken taken; !events_.empty() && fits(events_.front(), taken); events_.pop_front()) {
        take(events_.front(), taken);
    }
    return state_;
}

bool InputQueue::fits(const InputEvent& event, const Taken& taken) const {
    using Kind = InputEvent::Kind;
    if (taken.closing) return false;
    if (state_.press) return event.kind == Kind::Text;
    const bool pointerActed = taken.motion || taken.wheel;
    switch (event.kind) {
        case Kind::PointerMove:
        case Kind::PointerLeave: return !taken.wheel;
        // The pointer gets a frame to hover before it acts, and a drag gets one to arrive before it ends.
        case Kind::Wheel: return !taken.motion;
        case Kind::Button:
        case Kind::FocusLost: return !pointerActed;
        case Kind::Key:
            if (pointerActed && event.press.modifiers != state_.modifiers) return false;
            return !event.down || !taken.released[static_cast<size_t>(event.press.key)];
        case Kind::Request:
        case Kind::Text:
        case Kind::Composition: break;
    }
    return true;
}

void InputQueue::take(const InputEvent& event, Taken& taken) {
    using Kind = InputEvent::Kind;
    switch (event.kind) {
        case Kind::PointerMove:
            state_.pointer = event.at;
            taken.motion = true;
            break;
        case Kind::PointerLeave:
            // A drag goes on outside the window.
            if (state_.buttons == decltype(state_.buttons){}) state_.pointer.reset();
            taken.motion = true;
            break;
        case Kind::Wheel:
            state_.wheel = state_.wheel + event.at;
            taken.wheel = true;
            break;
        case Kind::Button:
            state_.buttons[static_cast<size_t>(event.button)] = event.down;
            taken.closing = true;
            break;
        case Kind::Key:
            state_.modifiers = event.press.modifiers;
            if (event.press.key == Key::None) break;
            state_.held[static_cast<size_t>(event.press.key)] = event.down;
            if (event.down) {
                state_.press = event.press;
            } else {
                taken.released.set(static_cast<size_t>(event.press.key));
            }
            break;
        case Kind::Text:
            state_.text = event.text;
            taken.closing = true;
            break;
        case Kind::Request:
            state_.request = event.request;
            taken.closing = true;
            break;
        case Kind::Composition: state_.composition = event.text; break;
        case Kind::FocusLost:
            // The releases will go to another window.
            state_ = {.pointer = state_.pointer};
            taken.closing = true;
            break;
    }
}

}  // namespace hitbox
