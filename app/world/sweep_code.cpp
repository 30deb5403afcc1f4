#include "world/sweep_code.h"

#include "pairs/collide.h"
#include "world/listed_vectors.h"

namespace hitbox {
namespace {

/// The share of the move during which the point is within all that has been looked at.
struct Window {
    Expr enter;
    Expr leave;

    explicit Window(RoutineWriter& code) : enter(code.variable("enter", 0.0)), leave(code.variable("leave", 1.0)) {}

    RoutineRef returned(RoutineWriter& code) const {
        code.returnIf(clearOf(leave, enter), infinity(), kSweepFocus);
        return code.returns(enter, kSweepFocus);
    }
};

struct Slab {
    const char* axis;
    const char* low;
    const char* high;
    std::string_view lowTime;
    std::string_view highTime;
};

RoutineRef boxSweepRoutine() {
    RoutineWriter code("sweepToBox");
    const Expr p = code.parameter("p", listedVectorType());
    const Expr move = code.parameter("move", listedVectorType());
    const Expr box = code.parameter("box", recordOfNumbers("Box", {"left", "top", "right", "bottom"}));
    const Window window(code);
    // y comes first because most throws fall, and the lines that matter should be in sight.
    for (const Slab& slab :
         {Slab{"y", "top", "bottom", "tTop", "tBottom"}, Slab{"x", "left", "right", "tLeft", "tRight"}}) {
        const Expr at = p[slab.axis];
        const Expr still = equals(move[slab.axis], 0.0);
        code.returnIf(still && (clearOf(at, box[slab.low]) || clearOf(box[slab.high], at)), infinity(), kSweepFocus);
        code.when(!still, kSweepFocus, [&] {
            const Expr low = code.constant(slab.lowTime, (box[slab.low] - at) / move[slab.axis], kSweepFocus);
            const Expr high = code.constant(slab.highTime, (box[slab.high] - at) / move[slab.axis], kSweepFocus);
            code.assign(window.enter, maxOf(window.enter, minOf(low, high)), kSweepFocus);
            code.assign(window.leave, minOf(window.leave, maxOf(low, high)), kSweepFocus);
        });
    }
    return window.returned(code);
}

TypeRef sweptSideType() {
    static const TypeRef kType = recordOfNumbers("Side", {"x", "y", "reach"});
    return kType;
}

/// Each side is its outward normal, and how far along that its line lies.
RoutineRef sidesSweepRoutine() {
    RoutineWriter code("sweepToSides");
    const Expr p = code.parameter("p", listedVectorType());
    const Expr move = code.parameter("move", listedVectorType());
    const Expr sides = code.parameter("sides", listType(sweptSideType()));
    const Window window(code);
    code.forEach("side", sides, kSweepFocus, [&](const Expr& side) {
        const Expr gap = code.constant("gap", listedDot(side, p) - side["reach"], kSweepFocus);
        const Expr closing = code.constant("closing", -listedDot(side, move), kSweepFocus);
        code.returnIf(equals(closing, 0.0) && clearOf(0.0, gap), infinity(), kSweepFocus);
        code.when(closing > 0.0, kSweepFocus,
                  [&] { code.assign(window.enter, maxOf(window.enter, gap / closing), kSweepFocus); });
        code.when(closing < 0.0, kSweepFocus,
                  [&] { code.assign(window.leave, minOf(window.leave, gap / closing), kSweepFocus); });
    });
    return window.returned(code);
}

RoutineRef circleSweepRoutine() {
    RoutineWriter code("sweepToCircle");
    const Expr p = code.parameter("p", listedVectorType());
    const Expr move = code.parameter("move", listedVectorType());
    const Expr circle = code.parameter("circle", recordOfNumbers("Disc", {"x", "y", "radius"}));
    const Expr dx = code.constant("dx", circle["x"] - p["x"], kSweepFocus);
    const Expr dy = code.constant("dy", circle["y"] - p["y"], kSweepFocus);
    const Expr outside = code.constant("outside", dx * dx + dy * dy - circle["radius"] * circle["radius"], kSweepFocus);
    code.returnIf(within(outside, 0.0), 0.0, kSweepFocus);
    const Expr toward = code.constant("toward", dx * move["x"] + dy * move["y"], kSweepFocus);
    const Expr move2 = code.constant("move2", listedDot(move, move), kSweepFocus);
    const Expr room = code.constant("room", toward * toward - move2 * outside, kSweepFocus);
    code.returnIf(toward <= 0.0 || clearOf(room, 0.0), infinity(), kSweepFocus);
    const Expr t = code.constant("t", (toward - squareRootOf(room)) / move2, kSweepFocus);
    code.returnIf(clearOf(1.0, t), infinity(), kSweepFocus);
    return code.returns(t, kSweepFocus);
}

LiveRun sweepToFlatSides(const Hull& zone, Vec2 from, Vec2 move, Touching touching) {
    static const Definition kBox(boxSweepRoutine());
    static const Definition kSides(sidesSweepRoutine());
    if (zone.isUpright()) {
        const Bounds box = zone.bounds();
        return {kBox,
                {listedVector(from), listedVector(move), listedNumbers({box.left, box.top, box.right, box.bottom})},
                touching};
    }
    std::vector<Value> sides;
    for (const HullSide& side : withoutSliver(zone).sides()) {
        const Vec2 normal = direction(side.outward);
        sides.push_back(listedNumbers({normal.x, normal.y, side.reach() / length(side.outward) + zone.radius()}));
    }
    return {kSides, {listedVector(from), listedVector(move), Value::of(std::move(sides))}, touching};
}

LiveRun sweepToCorner(const Hull& zone, Vec2 corner, Vec2 from, Vec2 move, Touching touching) {
    static const Definition kCircle(circleSweepRoutine());
    return {kCircle,
            {listedVector(from), listedVector(move), listedNumbers({corner.x, corner.y, zone.radius()})},
            touching};
}

}  // namespace

std::optional<double> timeFrom(const LiveRun& code) {
    const RunStep& last = code.run.steps.back();
    const std::optional<Expr>& early = last.statement->returned;
    const double time = early ? (*early)->constant.number : last.result.number;
    return std::isinf(time) ? std::nullopt : std::optional(time);
}

LiveRun sweepCode(const Shape& a, Vec2 move, const Shape& b, std::optional<Touching> touching) {
    const ContactRule rule = ruleFor(a, b, touching);
    const Vec2 from = position(a);
    const std::vector<Hull> zones = contactZones(placedAt(a, {}), b);
    const Hull* zone = &zones.front();
    std::optional<double> time;
    for (const Hull& each : zones) {
        const std::optional<FirstContact> met = sweep(Hull::disc(from, 0), move, each, rule);
        if (!met || (time && *time <= met->time)) continue;
        time = met->time;
        zone = &each;
    }
    if (zone->core().size() == Vec2{} && zone->radius() > 0)
        return sweepToCorner(*zone, zone->core().topLeft(), from, move, rule.touching);

    // Flat sides are right everywhere but at a rounded corner.
    LiveRun flat = sweepToFlatSides(*zone, from, move, rule.touching);
    const std::optional<double> flatTime = timeFrom(flat);
    if (zone->radius() == 0 || !flatTime || (time && std::abs(*time - *flatTime) < 1e-9)) return flat;
    const Vec2 at = from + move * time.value_or(*flatTime);
    const std::vector<Vec2> corners = zone->corners();
    const Vec2 corner = *std::min_element(corners.begin(), corners.end(),
                                          [&](Vec2 one, Vec2 other) { return length(one - at) < length(other - at); });
    return sweepToCorner(*zone, corner, from, move, rule.touching);
}

std::optional<LiveRun> sweepCodeOf(const World& world, const WorldState& state, const WorldContact& contact) {
    if (contact.kind == WorldContact::Kind::Freed) return std::nullopt;
    const auto concerns = [&](const WorldContact& earlier, std::optional<size_t> shape) {
        return shape && world.body(*shape).moves() && (earlier.shape == shape || earlier.other == shape);
    };
    double since = 0;
    for (const WorldContact& earlier : state.contacts) {
        if (&earlier == &contact) break;
        if (earlier.time < contact.time && (concerns(earlier, contact.shape) || concerns(earlier, contact.other)))
            since = earlier.time;
    }
    // As the other shape sees it.
    const Vec2 velocity = contact.before - contact.otherBefore;
    const Shape from = world.shapeAt(contact.shape, contact.position - velocity * (contact.time - since));
    const Shape met = contact.other ? world.shapeAt(*contact.other, contact.otherPosition)
                                    : filling(makeRect(0, 0, 1, 1), world.settings().tiles.boxOf(contact.tile));
    LiveRun code = sweepCode(from, velocity * (1 - since), met, Touching::Hit);
    return timeFrom(code) ? std::optional(std::move(code)) : std::nullopt;
}

}  // namespace hitbox
