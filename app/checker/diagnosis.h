#pragma once

#include "checker/code_report.h"
#include "checker/outcome.h"
#include "pairs/pair_test.h"

namespace hitbox {

struct Diagnosis {
    const Mistake* mistake = nullptr;
    CodeReport::Rule rule = CodeReport::Rule::Unknown;  ///< At the borders that the mistaken test draws.
};

/// The known mistake that gives these very answers on every pair, under either touching rule.
/// None if no mistake does, or if more than one does.
Diagnosis diagnose(const PairTest& test, std::span<const ShapePair> pairs, std::span<const Outcome> outcomes);

}  // namespace hitbox
