#pragma once

#include <string>

#include "checker/shape_pair.h"

namespace hitbox {

/// Pairs as two lines for the harness: the distinct numbers with commas between them, then each field as an index into
/// those. An index is written in base 47, from ' ' for its last digit and from 'O' for the others, so most take a byte.
/// Where the task has no origins, a shape's origin is folded into its position.
std::string encodePairs(std::span<const ShapePair> pairs, const CodeTask& task);

}  // namespace hitbox
