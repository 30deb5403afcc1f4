#pragma once

#include "pairs/fact.h"
#include "scene/scene.h"

// What the window, lessons and exported pictures say about a crowd. Those that take a scene require one.

namespace hitbox {

inline constexpr Message kHowManyTests = msg("How many tests?");

std::string methodTitle(BroadPhase method);

/// Such as "499,500 tests".
std::string testsInWords(size_t tests);

/// The tests as the headline, the pairs found as the summary, and how the method goes about it. Only dropped pairs make
/// it a Hit.
VerdictText describeCrowd(const Scene& scene);

/// Why the method does badly here; empty if it does not.
std::string crowdWarning(const Scene& scene);

Facts crowdFacts(const Scene& scene);

}  // namespace hitbox
