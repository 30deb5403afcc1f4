#pragma once

#include <string>

#include "checker/shape_pair.h"
#include "pairs/convention.h"
#include "pairs/number_task.h"

namespace hitbox {

/// Pairs as two lines for the harness: the distinct numbers with commas between them, then each field as an index into
/// those. An index is written in base 47, from ' ' for its last digit and from 'O' for the others, so most take a byte.
/// Where the task has no origins, a shape's origin is folded into its position.
std::string encodePairs(std::span<const ShapePair> pairs, const CodeTask& task, const Reading& reading = {});

std::string encodeMovingPairs(std::span<const MovingPair> cases, const NumberTask& task);

/// A number that a learner's function is given.
struct GivenNumber {
    std::string_view key;
    double value = 0;
};

/// Those of one shape of writtenFor(), in the order in which they are encoded.
std::vector<GivenNumber> givenNumbers(const Shape& written, const CodeTask& task, std::optional<Convention> convention);

}  // namespace hitbox
