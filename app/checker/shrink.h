#pragma once

#include <vector>

#include "checker/shape_pair.h"

namespace hitbox {

/// Pairs that resemble this one and are easier to read, simplest first. A failing pair is shrunk by moving to the first
/// of these that fails too, until none does.
std::vector<ShapePair> simplerPairs(const ShapePair& pair, const CodeTask& task);

}  // namespace hitbox
