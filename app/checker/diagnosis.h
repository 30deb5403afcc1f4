#pragma once

#include "checker/cases.h"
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

/// A mistake that shows only where shapes touch, and the plainest case of it.
struct TouchingSlip {
    const Mistake* mistake = nullptr;
    size_t index = 0;
};

/// For a function that mixes the touching rules and is otherwise right: the known mistake, if any, that gives its very
/// answers while meaning touching to be a hit.
std::optional<TouchingSlip> findTouchingSlip(const PairTest& test, const CaseSet& cases,
                                             std::span<const Outcome> outcomes);

}  // namespace hitbox
