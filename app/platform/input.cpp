#include "platform/input.h"

namespace hitbox {

Key keyForCharacter(char character) {
    const auto after = [](Key first, int offset) { return static_cast<Key>(static_cast<int>(first) + offset); };
    if (character >= 'a' && character <= 'z') return after(Key::A, character - 'a');
    if (character >= 'A' && character <= 'Z') return after(Key::A, character - 'A');
    if (character >= '0' && character <= '9') return after(Key::Digit0, character - '0');
    if (character == '+' || character == '=') return Key::Plus;
    if (character == '-' || character == '_') return Key::Minus;
    return character == ' ' ? Key::Space : Key::None;
}

}  // namespace hitbox
