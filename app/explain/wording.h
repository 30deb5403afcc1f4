#pragma once

#include <bitset>
#include <string>

#include "geometry/trace.h"

namespace hitbox {

/// Which of the four checks a lesson has introduced so far.
using CheckSet = std::bitset<4>;
inline constexpr CheckSet kAllChecks{0b1111};

/// What the pair is called in sentences.
struct PairNames {
    std::string a = "A";
    std::string b = "B";

    const std::string& first(const Trace& trace) const { return trace.swapped ? b : a; }
    const std::string& second(const Trace& trace) const { return trace.swapped ? a : b; }
};

/// The two sides of a check as the listing names them, such as "a.right" and "b.left".
std::array<std::string_view, 2> checkOperands(TestKind test, size_t check);

/// Such as "A is left of B".
std::string checkInWords(const Trace& trace, size_t check, const PairNames& names);

/// Which of the nine regions around a rectangle the first shape's centre is in.
inline constexpr std::array<std::string_view, 9> kRegionNames{
    "top-left", "top", "top-right", "left", "inside", "right", "bottom-left", "bottom", "bottom-right"};
size_t regionOf(const Trace& trace);

struct VerdictText {
    enum class Kind { Hit, Miss, Undecided };  ///< Undecided: only checks that are not yet shown could tell.

    Kind kind = Kind::Hit;
    std::string headline;  ///< "HIT"
    std::string summary;   ///< "check 1 rejects"
    std::string sentence;  ///< Why, in plain words.
};

VerdictText describeVerdict(const Trace& trace, const PairNames& names, CheckSet shown = kAllChecks);

/// Such as "Circle and rectangle".
std::string_view testTitle(TestKind test);

}  // namespace hitbox
