#pragma once

#include "checker/shape_pair.h"

namespace hitbox {

/// What a learner's function did with one pair. The values are the letters that the harness sends.
enum class Outcome : char { Miss = '0', Hit = '1', Nothing = 'u', Threw = 'x' };

inline bool saysHit(Outcome outcome) {
    return outcome == Outcome::Hit;
}

/// Whether the answer is wrong under either touching rule.
inline bool contradicts(Outcome outcome, Contact contact) {
    return outcome != Outcome::Threw && contact == (saysHit(outcome) ? Contact::Apart : Contact::Overlapping);
}

/// Whether every case has an answer, and none contradicts.
inline bool allRight(std::span<const Outcome> outcomes, std::span<const Contact> contacts) {
    return std::equal(
        outcomes.begin(), outcomes.end(), contacts.begin(), contacts.end(),
        [](Outcome outcome, Contact contact) { return outcome != Outcome::Threw && !contradicts(outcome, contact); });
}

}  // namespace hitbox
