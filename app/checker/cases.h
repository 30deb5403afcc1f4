#pragma once

#include <string>
#include <vector>

#include "checker/shape_pair.h"
#include "pairs/convention.h"
#include "pairs/number_task.h"

namespace hitbox {

/// The pairs that a task's functions are judged on: the same everywhere, all different, simplest first, none Unfair.
struct CaseSet {
    std::vector<ShapePair> pairs;
    std::vector<Contact> contacts;  ///< One for each pair.
    std::string encoded;            ///< For the harness, as Hitbox reads shapes.
};

/// Made on first use and then kept.
const CaseSet& casesFor(const CodeTask& task, std::optional<Convention> convention = std::nullopt);

/// A few like them, on which to try every function of a file.
const CaseSet& samplesFor(const CodeTask& task, std::optional<Convention> convention = std::nullopt);

/// The same two for a task on numbers.
std::span<const MovingPair> movingCasesFor(const CodeTask& task);
std::vector<MovingPair> movingSamplesFor(const CodeTask& task);

/// Rectangles with negative sizes. Nothing is judged on them, but they tell a function whose comparisons can never
/// hold from one that just returns false.
std::vector<ShapePair> insideOutPairs(const CodeTask& task);

}  // namespace hitbox
