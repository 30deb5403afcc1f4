#pragma once

#include "games/settings.h"
#include "pairs/collide.h"

namespace hitbox {

/// Answers a game's collision questions in Hitbox's place.
class Referee {
public:
    virtual ~Referee() = default;
    virtual bool saysHit(const Shape& a, const Shape& b) = 0;
};

/// What a game that can have a referee asks in place of collides().
inline bool countsAsHit(const Shape& a, const Shape& b, const GameSettings& settings) {
    return settings.referee != nullptr ? settings.referee->saysHit(a, b) : collides(a, b);
}

}  // namespace hitbox
