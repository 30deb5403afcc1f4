#pragma once

#include "scene/scene.h"
#include "trace/live_run.h"

// What came of a scene, in the words that the window, the screen reader, the handout and exported pictures share.

namespace hitbox {

/// Requires a pair and a motion.
ThrowReport runThrow(const Scene& scene);

/// The live code of the sweep that decides a throw: that of the frame in which A comes nearest to B.
LiveRun throwSweepCode(const Scene& scene);

std::string cureTitle(Cure cure);

/// Such as "TUNNELLED".
std::string throwHeadline(ThrowOutcome outcome);

/// Such as "7 tests".
std::string testsInWords(const ThrowRun& run);

/// The shapes besides B that A meets as it moves by `travel`. A throw tests none of them.
std::vector<size_t> shapesInTheWay(const Scene& scene, Vec2 travel);

/// Says so; empty if there are none.
std::string shapesInTheWayNote(const Scene& scene, Vec2 travel);

/// What came of the scene's crowd, or of its throw under its cure; without either, the verdict on its pair. Requires a
/// pair.
VerdictText describeOutcome(const Scene& scene, CheckSet shown = kAllChecks);

/// What the shading of the compared method means. Requires compared().
std::string comparisonLegend(const Scene& scene);

/// The legend, and how that method does on the pair itself.
std::string describeComparison(const Scene& scene);

}  // namespace hitbox
