#include "geometry/sweep.h"

#include <limits>

#include "geometry/collide.h"
#include "geometry/contact_zone.h"
#include "geometry/push_out.h"

namespace hitbox {
namespace {

constexpr double kForever = std::numeric_limits<double>::infinity();

/// "Before or at" when touching hits, "before" when it misses.
bool precedes(double first, double second, Touching touching) {
    return touching == Touching::Hit ? first <= second : first < second;
}

struct TimeSpan {
    double enter;
    double leave;
};

/// When a point that starts at 0 and moves by `move` is between `low` and `high`.
TimeSpan timeWithin(double low, double high, double move, Touching touching) {
    if (move > 0) return {low / move, high / move};
    if (move < 0) return {high / move, low / move};
    // Dividing here would give 0 / 0 for a slide along an edge.
    const bool within = precedes(low, 0, touching) && precedes(0, high, touching);
    return within ? TimeSpan{-kForever, kForever} : TimeSpan{kForever, -kForever};
}

std::optional<Contact> enterBox(const Bounds& box, Vec2 move, Touching touching) {
    const TimeSpan x = timeWithin(box.left, box.right, move.x, touching);
    const TimeSpan y = timeWithin(box.top, box.bottom, move.y, touching);
    const double enter = std::max({x.enter, y.enter, 0.0});
    if (!precedes(enter, std::min({x.leave, y.leave, 1.0}), touching)) return std::nullopt;
    const Vec2 normal = x.enter > y.enter ? Vec2{move.x > 0 ? -1.0 : 1.0, 0} : Vec2{0, move.y > 0 ? -1.0 : 1.0};
    return Contact{enter, normal};
}

std::optional<Contact> enterDisc(Vec2 middle, double radius, Vec2 move, Touching touching) {
    const double approach = dot(middle, move);
    if (approach <= 0) return std::nullopt;
    // No root or quotient decides whether there is a contact, so whole numbers graze exactly.
    const double side = cross(move, middle);
    const double discriminant = radius * radius * dot(move, move) - side * side;
    const Vec2 atEnd = move - middle;
    const bool endsInside = precedes(dot(atEnd, atEnd), radius * radius, touching);
    const bool passesThrough = approach < dot(move, move) && precedes(0, discriminant, touching);
    if (!endsInside && !passesThrough) return std::nullopt;
    const double outside = dot(middle, middle) - radius * radius;
    const double time = std::clamp(outside / (approach + std::sqrt(std::max(discriminant, 0.0))), 0.0, 1.0);
    return Contact{time, direction(move * time - middle, -direction(move))};
}

std::optional<Contact> enterZone(const ContactZone& zone, TestKind test, Vec2 move, Touching touching) {
    if (usesChecks(test)) return enterBox(zone.box, move, touching);
    // A circle of radius zero is never strictly within reach of anything.
    if (zone.radius == 0) return touching == Touching::Hit ? enterBox(zone.box, move, touching) : std::nullopt;

    std::optional<Contact> first;
    const auto keepEarlier = [&](const std::optional<Contact>& contact) {
        if (contact && (!first || contact->time < first->time)) first = contact;
    };
    for (const Vec2 corner : zone.corners()) keepEarlier(enterDisc(corner, zone.radius, move, touching));
    keepEarlier(enterBox(zone.box.grown(zone.radius, 0), move, touching));
    keepEarlier(enterBox(zone.box.grown(0, zone.radius), move, touching));
    if (first) {
        const Vec2 at = move * first->time;
        first->normal = direction(at - zone.box.nearestTo(at), first->normal);
    }
    return first;
}

}  // namespace

std::optional<Contact> sweep(const Shape& a, Vec2 move, const Shape& b, std::optional<Touching> touching) {
    const Trace start = traceCollision(a, b, touching);
    if (start.hit) return Contact{0, pushOut(a, b).normal};
    if (move == Vec2{}) return std::nullopt;
    if (const auto contact = enterZone(ContactZone(a, b), start.test, move, start.touching)) return contact;
    // Rounding must not let a sweep miss what the plain test finds at the end of the step.
    const Shape arrived = moved(a, move);
    if (collides(arrived, b, touching)) return Contact{1, pushOut(arrived, b).normal};
    return std::nullopt;
}

}  // namespace hitbox
