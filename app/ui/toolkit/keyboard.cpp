#include "ui/toolkit/keyboard.h"

#include <utility>

namespace hitbox {

void Keyboard::beginFrame(const FrameInput& input) {
    key_ = input.keys.empty() ? std::nullopt : std::optional(input.keys.front());
    text_ = input.text;
    if (!key_) return;
    if (!key_->repeat) ignoresRepeats_ = false;
    if (ignoresRepeats_) drop();
}

bool Keyboard::take(Key key, Modifiers modifiers, Repeats repeats) {
    if (!key_ || key_->key != key || key_->modifiers != modifiers) return false;
    if (key_->repeat && repeats == Repeats::No) return false;
    drop();
    return true;
}

bool Keyboard::take(char typed, Repeats repeats) {
    if (text_.size() != 1 || text_[0] != typed) return false;
    if (key_ && key_->repeat && repeats == Repeats::No) return false;
    drop();
    return true;
}

std::string Keyboard::takeText() {
    if (!text_.empty()) key_.reset();
    return std::exchange(text_, {});
}

void Keyboard::drop() {
    key_.reset();
    text_.clear();
}

}  // namespace hitbox
