#include "world/response.h"

#include "world/rounding.h"

namespace hitbox {

Vec2 slidAlong(Vec2 velocity, std::span<const Vec2> normals) {
    const double dust = 5e-16 * magnitude(velocity);
    const auto isClear = [&](Vec2 tried, const Vec2* own) {
        return std::all_of(normals.begin(), normals.end(),
                           [&](const Vec2& normal) { return &normal == own || dot(tried, normal) >= -dust; });
    };
    if (isClear(velocity, nullptr)) return velocity;
    // In the plane it slides along one surface, or else is in a corner.
    Vec2 best;
    for (const Vec2& normal : normals) {
        if (dot(velocity, normal) >= 0) continue;
        const Vec2 slid = partAlong(velocity, {-normal.y, normal.x});
        if (isClear(slid, &normal) && dot(slid, slid) > dot(best, best)) best = slid;
    }
    return best;
}

Vec2 bouncedOff(Vec2 velocity, std::span<const Vec2> normals, double bounciness) {
    const Vec2 slid = slidAlong(velocity, normals);
    return slid - (velocity - slid) * bounciness;
}

double affordedBounciness(BounceLedger& ledger, const Rebound& rebound) {
    if (rebound.gravity == Vec2{}) return rebound.bounciness;
    const double speed = length(rebound.taken);
    ledger.allowed = std::max(ledger.allowed, length(rebound.gravity) * speed * (1 + 1e-9));
    const double gain = dot(rebound.gravity, rebound.taken) * (1 + rebound.bounciness) * (0.5 - rebound.time);
    const double excess = ledger.surplus + gain - ledger.allowed;
    ledger.surplus = std::clamp(ledger.surplus + gain, -ledger.allowed, ledger.allowed);
    if (excess <= 0) return rebound.bounciness;
    return std::sqrt(std::max(0.0, rebound.bounciness * rebound.bounciness - 2 * excess / (speed * speed)));
}

double impulseBetween(const Body& a, const Body& b, double closingSpeed) {
    return (1 + bouncinessBetween(a, b)) * closingSpeed / (1 / a.mass + 1 / b.mass);
}

}  // namespace hitbox
