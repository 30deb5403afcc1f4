#include "platform/desktop/glfw_keys.h"

#include <GLFW/glfw3.h>

#include <array>

namespace hitbox {
namespace {

Key keypadKey(int digit, bool numLock) {
    constexpr std::array kWithoutNumLock{Key::Insert, Key::End,   Key::Down, Key::PageDown, Key::Left,
                                         Key::None,   Key::Right, Key::Home, Key::Up,       Key::PageUp};
    return numLock ? keyForCharacter(static_cast<char>('0' + digit)) : kWithoutNumLock[static_cast<size_t>(digit)];
}

/// GLFW numbers the printable keys by what they type on a US keyboard.
Key printableKey(int key, int scancode, bool alt) {
    const Key byPosition = keyForCharacter(static_cast<char>(key));
    const bool onDigit = key >= GLFW_KEY_0 && key <= GLFW_KEY_9;
    // French has a minus on the 6, and Czech a plus on the 1. They count as such only without Alt.
    if (onDigit && alt) return byPosition;
    const char* name = glfwGetKeyName(key, scancode);
    // A Greek or Cyrillic layout has no Z of its own to press with Ctrl.
    if (name == nullptr || static_cast<unsigned char>(name[0]) >= 0x80) return byPosition;
    const Key byLayout = keyForCharacter(name[0]);
    // On a French keyboard the digits need Shift.
    return byLayout == Key::None && onDigit ? byPosition : byLayout;
}

Key keyFromGlfw(int key, int scancode, int mods) {
    const bool numLock = (mods & GLFW_MOD_NUM_LOCK) != 0;
    if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9) return keypadKey(key - GLFW_KEY_KP_0, numLock);
    if (key > GLFW_KEY_SPACE && key <= GLFW_KEY_GRAVE_ACCENT)
        return printableKey(key, scancode, (mods & GLFW_MOD_ALT) != 0);
    switch (key) {
        case GLFW_KEY_TAB: return Key::Tab;
        case GLFW_KEY_ENTER:
        case GLFW_KEY_KP_ENTER: return Key::Enter;
        case GLFW_KEY_ESCAPE: return Key::Escape;
        case GLFW_KEY_SPACE: return Key::Space;
        case GLFW_KEY_BACKSPACE: return Key::Backspace;
        case GLFW_KEY_DELETE: return Key::Delete;
        case GLFW_KEY_KP_DECIMAL: return numLock ? Key::None : Key::Delete;
        case GLFW_KEY_INSERT: return Key::Insert;
        case GLFW_KEY_LEFT: return Key::Left;
        case GLFW_KEY_RIGHT: return Key::Right;
        case GLFW_KEY_UP: return Key::Up;
        case GLFW_KEY_DOWN: return Key::Down;
        case GLFW_KEY_PAGE_UP: return Key::PageUp;
        case GLFW_KEY_PAGE_DOWN: return Key::PageDown;
        case GLFW_KEY_HOME: return Key::Home;
        case GLFW_KEY_END: return Key::End;
        case GLFW_KEY_KP_ADD: return Key::Plus;
        case GLFW_KEY_KP_SUBTRACT: return Key::Minus;
        case GLFW_KEY_F1: return Key::F1;
        case GLFW_KEY_F2: return Key::F2;
        case GLFW_KEY_F5: return Key::F5;
        case GLFW_KEY_F11: return Key::F11;
        default: return Key::None;
    }
}

int modifierBitOf(int key) {
    switch (key) {
        case GLFW_KEY_LEFT_CONTROL:
        case GLFW_KEY_RIGHT_CONTROL: return GLFW_MOD_CONTROL;
        case GLFW_KEY_LEFT_SHIFT:
        case GLFW_KEY_RIGHT_SHIFT: return GLFW_MOD_SHIFT;
        // The right one is often AltGr, which types characters.
        case GLFW_KEY_LEFT_ALT: return GLFW_MOD_ALT;
        default: return 0;
    }
}

}  // namespace

InputEvent keyEventFromGlfw(int key, int scancode, int action, int mods) {
    const bool down = action != GLFW_RELEASE;
    // X11 reports the modifiers as they were before the event.
    const Modifiers modifiers = modifiersFromGlfw(down ? mods | modifierBitOf(key) : mods & ~modifierBitOf(key));
    const Key ours = keyFromGlfw(key, scancode, mods);
    return down ? InputEvent::keyDown({ours, modifiers, action == GLFW_REPEAT}) : InputEvent::keyUp(ours, modifiers);
}

Modifiers modifiersFromGlfw(int mods) {
    return {(mods & GLFW_MOD_CONTROL) != 0, (mods & GLFW_MOD_SHIFT) != 0, (mods & GLFW_MOD_ALT) != 0};
}

}  // namespace hitbox
