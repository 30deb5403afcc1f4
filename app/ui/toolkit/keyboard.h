#pragma once

#include <optional>
#include <string>

#include "platform/host.h"

namespace hitbox {

inline constexpr Modifiers kCtrl{.ctrl = true};
inline constexpr Modifiers kShift{.shift = true};
inline constexpr Modifiers kAlt{.alt = true};
inline constexpr Modifiers kCtrlShift{.ctrl = true, .shift = true};
inline constexpr Modifiers kAltShift{.shift = true, .alt = true};

/// Whether a key that is held down acts again. Most must not: the second press would reach what the first one opened.
enum class Repeats { No, Yes };

/// A frame's key press and the text that it typed. They are one event: whoever takes either has taken both.
class Keyboard {
public:
    void beginFrame(const FrameInput& input);

    const std::optional<KeyPress>& key() const { return key_; }
    const std::string& text() const { return text_; }
    bool take(Key key, Modifiers modifiers, Repeats repeats);
    bool take(char typed, Repeats repeats);
    std::string takeText();
    void drop();

    /// The key that is down has done its job, and does nothing more until it is pressed afresh.
    void ignoreHeldKey() { ignoresRepeats_ = true; }

private:
    std::optional<KeyPress> key_;
    std::string text_;
    bool ignoresRepeats_ = false;
};

}  // namespace hitbox
