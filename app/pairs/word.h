#pragma once

#include <string>
#include <vector>

#include "base/message.h"
#include "base/text.h"
#include "pairs/trace.h"
#include "sketch/overlays.h"
#include "sketch/palette.h"

namespace hitbox {

/// Something in a test's working that a lesson can speak of, point at, or ask for.
struct Word {
    std::string name;  ///< As a lesson's values have it: "dx", or "a.right" for the scene's A.
    Focus focus;       ///< Its mark, and its line of code.
    Ink ink = Ink::Accent;
    std::optional<Overlay> overlay;  ///< The one that draws its mark.
    std::optional<size_t> check;     ///< It does not exist until this numbered check does.

    std::vector<std::string> inCode;   ///< Its other names, such as the listing's.
    std::vector<std::string> inProse;  ///< Those that can mean nothing else, even without backticks.

    std::vector<std::string> from;  ///< The values that it is worked out from, which it would give away.
    Focus source;                   ///< The line that works it out, if that is not `focus`.
    bool hasOwnLabel = false;       ///< Its overlay marks and labels this part of a shape, so pointing need not.
    bool decides = false;           ///< To state it is to state the verdict.
};

/// For `inProse`: the English, which directions and untranslated pages use, and the learner's language.
inline std::vector<std::string> formsInProse(Message name, size_t number = 0) {
    return {fmt::format(fmt::runtime(name.english()), number), lowerCase(tr(name, number))};
}

/// A ray's first contact and its normal, which any test of a ray may speak of.
inline constexpr Focus kRayHitFocus{"ray hit"};

/// Each comes after those that it is worked out from.
using Words = std::vector<Word>;

/// The test's own, and those of a ray's hit and of an axis that is swung by hand.
Words wordsOfPair(const Trace& trace);

inline bool isShapeA(const Trace& trace, Owner owner) {
    return (owner == Owner::First) != trace.swapped;
}

/// What lessons call a part of the first or the second shape: "a.right".
inline std::string nameOfPart(const Trace& trace, Owner owner, std::string_view key) {
    return (isShapeA(trace, owner) ? "a." : "b.") + std::string(key);
}

inline Ink inkOfShape(const Trace& trace, Owner owner) {
    return isShapeA(trace, owner) ? Ink::A : Ink::B;
}

}  // namespace hitbox
