#pragma once

#include "base/toml_field.h"
#include "pairs/fact.h"

namespace hitbox {

/// "hit", "not check1", "d2 == 25", "a.right < b.left" or "region == top-left".
struct Condition {
    enum class Relation { Equal, Unequal, Less, AtMost, Greater, AtLeast };

    std::string fact;
    Relation relation = Relation::Equal;
    decltype(Fact::value) value;
    std::string otherFact;  ///< Compared with instead of `value`, if set.
};

/// Met when every condition holds.
using Goal = std::vector<Condition>;

/// A list of conditions, each of which may join several with "and".
Goal readGoal(const TomlField& field, const Facts& facts);
bool isMet(const Goal& goal, const Facts& facts);

}  // namespace hitbox
