#include "world/response_code.h"

#include "world/listed_vectors.h"

namespace hitbox {
namespace {

enum class Guard { OnlyInward, None };

/// Writes `{ x: v.x - amount * n.x, ... }` as two lines and a return.
RoutineRef returnTakenAway(RoutineWriter& code, const Expr& v, const Expr& n, const Expr& amount) {
    const Expr x = code.constant("x", v["x"] - amount * n["x"], kResponseFocus);
    const Expr y = code.constant("y", v["y"] - amount * n["y"], kResponseFocus);
    return code.returns(makeRecord(listedVectorType(), {x, y}), kResponseFocus);
}

RoutineRef stopRoutine() {
    RoutineWriter code("stop");
    code.parameter("v", listedVectorType());
    return code.returns(makeRecord(listedVectorType(), {0.0, 0.0}), kResponseFocus);
}

RoutineRef crossRoutine() {
    RoutineWriter code("cross");
    return code.returns(code.parameter("v", listedVectorType()), kResponseFocus);
}

RoutineRef slideRoutine(Guard guard) {
    RoutineWriter code("slide");
    const Expr v = code.parameter("v", listedVectorType());
    const Expr n = code.parameter("n", listedVectorType());
    const Expr along = code.constant("along", listedDot(v, n), kAlongNormalFocus);
    if (guard == Guard::OnlyInward) code.returnIf(Expr(0.0) <= along, v, kAlongNormalFocus);
    return returnTakenAway(code, v, n, along);
}

RoutineRef bounceRoutine(Guard guard) {
    RoutineWriter code("bounce");
    const Expr v = code.parameter("v", listedVectorType());
    const Expr n = code.parameter("n", listedVectorType());
    const Expr bounciness = code.parameter("bounciness", numberType());
    const Expr along = code.constant("along", listedDot(v, n), kAlongNormalFocus);
    if (guard == Guard::OnlyInward) code.returnIf(Expr(0.0) <= along, v, kAlongNormalFocus);
    return returnTakenAway(code, v, n, code.constant("change", (1.0 + bounciness) * along, kAlongNormalFocus));
}

/// Gives a's new velocity. b's comes from the same call with the two swapped.
RoutineRef exchangeRoutine() {
    RoutineWriter code("bounceOffMoving");
    const TypeRef mover = recordOfNumbers("Mover", {"vx", "vy", "mass"});
    const Expr a = code.parameter("a", mover);
    const Expr b = code.parameter("b", mover);
    const Expr n = code.parameter("n", listedVectorType());
    const Expr bounciness = code.parameter("bounciness", numberType());
    const Expr closing =
        code.constant("closing", (b["vx"] - a["vx"]) * n["x"] + (b["vy"] - a["vy"]) * n["y"], kAlongNormalFocus);
    const Expr impulse =
        code.constant("impulse", (1.0 + bounciness) * closing / (1.0 / a["mass"] + 1.0 / b["mass"]), kAlongNormalFocus);
    const Expr x = code.constant("x", a["vx"] + impulse / a["mass"] * n["x"], kResponseFocus);
    const Expr y = code.constant("y", a["vy"] + impulse / a["mass"] * n["y"], kResponseFocus);
    return code.returns(makeRecord(listedVectorType(), {x, y}), kResponseFocus);
}

RoutineRef freeingRoutine() {
    RoutineWriter code("pushOut");
    const Expr n = code.parameter("n", listedVectorType());
    const Expr depth = code.parameter("depth", numberType());
    return code.returns(makeRecord(listedVectorType(), {n["x"] * depth, n["y"] * depth}), kResponseFocus);
}

}  // namespace

LiveRun responseCode(const World& world, const WorldContact& contact, Method method) {
    static const Definition kStop(stopRoutine());
    static const Definition kCross(crossRoutine());
    static const Definition kSlide(slideRoutine(Guard::OnlyInward));
    static const Definition kBlindSlide(slideRoutine(Guard::None));
    static const Definition kBounce(bounceRoutine(Guard::OnlyInward));
    static const Definition kBlindBounce(bounceRoutine(Guard::None));
    static const Definition kExchange(exchangeRoutine());
    static const Definition kFreeing(freeingRoutine());
    const bool guarded = method == Method::Sweep;
    const Value v = listedVector(contact.before);
    const Value n = listedVector(contact.normal);
    const auto mover = [&](size_t index, Vec2 velocity) {
        return listedNumbers({velocity.x, velocity.y, world.body(index).mass});
    };
    switch (contact.kind) {
        case WorldContact::Kind::Stop: return {kStop, {v}};
        case WorldContact::Kind::Cross: return {kCross, {v}};
        case WorldContact::Kind::Slide: return {guarded ? kSlide : kBlindSlide, {v, n}};
        case WorldContact::Kind::Bounce: return {guarded ? kBounce : kBlindBounce, {v, n, {contact.bounciness}}};
        case WorldContact::Kind::Exchange:
            return {kExchange,
                    {mover(contact.shape, contact.before),
                     mover(contact.other.value_or(contact.shape), contact.otherBefore),
                     n,
                     {contact.bounciness}}};
        case WorldContact::Kind::Freed: break;
    }
    return {kFreeing, {n, {contact.depth}}};
}

std::optional<Vec2> velocityFrom(const LiveRun& code, const WorldContact& contact) {
    if (contact.kind == WorldContact::Kind::Freed) return std::nullopt;
    const RunStep& last = code.run.steps.back();
    if (last.statement->form == Statement::Form::ReturnIf) return contact.before;
    const TypedValue returned(*listedVectorType(), last.result);
    return Vec2{returned["x"].number(), returned["y"].number()};
}

}  // namespace hitbox
