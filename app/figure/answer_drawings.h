#pragma once

#include "figure/annotations.h"
#include "pairs/number_task.h"

namespace hitbox {

inline constexpr Ink kRightNumbersInk = Ink::Miss;
inline constexpr Ink kGivenNumbersInk = Ink::Warning;

/// For a task on numbers: what the function is given, the right answer, and the learner's if there is one.
std::vector<Drawing> answerDrawings(const NumberTask& task, const MovingPair& moving,
                                    const std::optional<Numbers>& given);

}  // namespace hitbox
