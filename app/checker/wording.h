#pragma once

#include "checker/code_report.h"
#include "checker/learner_script.h"

// The sentences that a report's message is made of.

namespace hitbox {

/// "24,000".
std::string withThousands(size_t count);

/// "a, b and c".
std::string allOf(std::span<const std::string> names);

/// What messages call the two shapes: "a" and "b", or their kinds.
std::array<std::string, 2> argumentNames(const ShapePair& pair);

/// As the learner's code would write it: "a = {x: 0, y: 1, ...} and b = {...}".
std::string describePair(const ShapePair& pair, const CodeTask& task, const Reading& reading = {});

/// What the function answered for the pair, and why that is wrong.
std::string describeDisagreement(const Counterexample& example, const Call& call);

/// For an error that came of a name which no file defines.
std::string describeMissingName(const ThrownError& thrown, std::string_view function);

/// For a field such as "circle.width": that it does not exist, and which do.
std::string describeAbsentField(std::string_view field, const CodeTask& task);

}  // namespace hitbox
