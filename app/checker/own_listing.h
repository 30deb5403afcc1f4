#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "checker/recording.h"

namespace hitbox {

/// What stands under one of a learner's lines.
struct OwnNote {
    std::string values;   ///< Such as "3 + 4 < 5 → 7 < 5 → false".
    std::string outcome;  ///< Such as "turn 2 of 4".
    bool isMuted = false;
};

struct OwnLine {
    enum class Flow { Runs, Returns, NotReached };

    int number = 0;    ///< In the file, from 1. Zero for the gap between two functions.
    std::string code;  ///< Printable, and indented from its function's first line.
    Flow flow = Flow::Runs;
    std::vector<OwnNote> notes;
    bool isCurrent = false;  ///< While stepping.
};

/// How many places there are to stop at, when stepping through a recording.
size_t stopsIn(const Recording& recording);

/// The function and then the helpers that it called, as they stand at a stop or at the end. Of a loop, only the
/// latest turn is shown. `source` is the whole file, by lines.
std::vector<OwnLine> ownListing(std::span<const std::string> source, const Recording& recording,
                                std::optional<size_t> atStop = std::nullopt);

/// A file's lines, printable, with tabs as spaces and none longer than is worth showing.
std::vector<std::string> printableSource(std::string_view source);

}  // namespace hitbox
