#include "course/value_words.h"

#include <array>

#include "base/message.h"

namespace hitbox {
namespace {

constexpr auto kValueWords = std::to_array<Message>({
    msg("live value", "true"),
    msg("live value", "false"),
    msg("live value", "hit"),
    msg("live value", "miss"),
    // Translators: this and the next eleven are regions, as in "the centre is in the top-left region".
    msg("live value", "top-left"),
    msg("live value", "top"),
    msg("live value", "top-right"),
    msg("live value", "left"),
    msg("live value", "inside"),
    msg("live value", "right"),
    msg("live value", "bottom-left"),
    msg("live value", "bottom"),
    msg("live value", "bottom-right"),
    msg("live value", "start"),
    msg("live value", "middle"),
    msg("live value", "end"),
    // Translators: what a ray sees.
    msg("live value", "nothing"),
    // Translators: cures for tunnelling.
    msg("live value", "none"),
    msg("live value", "bound"),
    msg("live value", "thicken"),
    msg("live value", "substeps"),
    msg("live value", "sweep"),
    // Translators: how a world steps.
    msg("live value", "undo"),
    msg("live value", "push-out"),
    msg("live value", "x-then-y"),
    msg("live value", "reverse"),
    msg("live value", "land-on-top"),
    msg("live value", "careless-sweep"),
    // Translators: responses to a contact.
    msg("live value", "stop"),
    msg("live value", "slide"),
    msg("live value", "bounce"),
    msg("live value", "cross"),
    // Translators: ways to find pairs, then how a crowd lies.
    msg("live value", "all"),
    msg("live value", "grid"),
    msg("live value", "quadtree"),
    msg("live value", "centre-grid"),
    msg("live value", "spread"),
    msg("live value", "huge"),
    msg("live value", "column"),
    msg("live value", "heap"),
    // Translators: the collector's outcomes, then its settings.
    msg("live value", "playing"),
    msg("live value", "won"),
    msg("live value", "lost"),
    msg("live value", "drawn"),
    msg("live value", "nearest"),
    msg("live value", "band"),
    msg("live value", "normal"),
    msg("live value", "tie"),
    msg("live value", "endless"),
    msg("live value", "win"),
    msg("live value", "loss"),
    msg("live value", "draw"),
});

}  // namespace

std::string wordForValue(std::string_view value) {
    for (const Message& word : kValueWords) {
        if (word.english() == value) return tr(word);
    }
    return std::string(value);
}

}  // namespace hitbox
