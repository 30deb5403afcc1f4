#pragma once

#include "checker/outcome.h"
#include "pairs/convention.h"

// Measures a hitbox that is smaller than its picture by fixed amounts, or by shares of its size.

namespace hitbox {

/// Large shapes, pushed ever deeper into each other from each of four sides.
std::vector<ShapePair> insetProbes(const CodeTask& task);

/// The insets that could explain a function's answers to those. Only the sum of two shapes' insets can be seen, so
/// there is one reading for each usual way to share it out, as amounts and then as shares. None if it finds no inset.
std::vector<Reading> insetsThatFit(const CodeTask& task, Convention convention, std::span<const Outcome> outcomes);

/// A sentence with the amounts.
std::string describeInsets(const CodeTask& task, const Reading& reading);

}  // namespace hitbox
