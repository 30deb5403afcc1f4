#pragma once

#include "pairs/trace.h"

namespace hitbox {

/// What the pair is called in sentences.
struct PairNames {
    std::string a = "A";
    std::string b = "B";

    const std::string& first(const Trace& trace) const { return trace.swapped ? b : a; }
    const std::string& second(const Trace& trace) const { return trace.swapped ? a : b; }
};

struct VerdictText {
    enum class Kind { Hit, Miss, Undecided };  ///< Undecided: only checks that are not yet shown could tell.

    Kind kind = Kind::Hit;
    std::string headline;  ///< "HIT"
    std::string summary;   ///< "check 1 rejects"
    std::string sentence;  ///< Why, in plain words.
};

VerdictText describeVerdict(const Trace& trace, const PairNames& names, CheckSet shown = kAllChecks);

/// A hit or a miss, under its headline.
VerdictText decidedVerdict(bool hit, std::string summary, std::string sentence);

/// A sentence on exact touching, followed by what the rule makes of it.
std::string withTouchingRule(const std::string& sentence, const Trace& trace);

}  // namespace hitbox
