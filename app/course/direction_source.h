#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "base/input_error.h"

// Finding the stage directions, "[show triangle]", among a page's words.

namespace hitbox {

enum class Verb { Show, Hide, Point, Move, Set, Frame, Draw, Erase, Play, Pause, Step };
inline constexpr std::array<std::string_view, 11> kVerbNames{"show", "hide",  "point", "move",  "set", "frame",
                                                             "draw", "erase", "play",  "pause", "step"};

/// The verbs of a page: the first of kVerbNames.
using Verbs = std::span<const std::string_view>;

/// Without a world, "[step 1]" is only text.
inline Verbs verbsFor(bool pageHasWorld) {
    return Verbs(kVerbNames).first(pageHasWorld ? kVerbNames.size() : static_cast<size_t>(Verb::Play));
}

struct WrittenDirection {
    int line = 0;
    Verb verb = Verb::Show;
    std::string rest;  ///< What follows the verb, with plain punctuation.
};

struct DirectedLine {
    std::string words;  ///< The line without its directions.
    std::vector<WrittenDirection> directions;
};

/// Brackets that start with a verb are a direction anywhere but in code or a link. So are any others on a line that
/// holds only brackets, and there an unknown verb throws InputError, as does a bracket that is never closed.
DirectedLine takeDirections(std::string_view line, const Problem& place, Verbs verbs);

/// The same for a page whose format has no directions: whether a line would be nothing else in one that has.
bool looksLikeDirections(std::string_view line);

Problem misplacedDirection(Problem place);

}  // namespace hitbox
