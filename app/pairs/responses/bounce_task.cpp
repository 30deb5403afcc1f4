#include "pairs/all_tests.h"
#include "pairs/case_maker.h"
#include "pairs/collide.h"
#include "pairs/number_task.h"

namespace hitbox {
namespace {

Vec2 normalAtBall(const MovingPair& moving) {
    return pushOut(moving.pair.a, moving.pair.b).normal;
}

using Rebounding = Vec2 (*)(Vec2 velocity, Vec2 normal);

/// Taking the part along the normal away twice reverses it.
template <int Times>
Vec2 lessNormalPart(Vec2 velocity, Vec2 normal) {
    return velocity - normal * (Times * dot(velocity, normal));
}

Vec2 mirroredInNormal(Vec2 velocity, Vec2 normal) {
    return -lessNormalPart<2>(velocity, normal);
}

Vec2 turnedRightBack(Vec2 velocity, Vec2 /*normal*/) {
    return -velocity;
}

Vec2 nearerAxisFlipped(Vec2 velocity, Vec2 normal) {
    return std::abs(normal.x) > std::abs(normal.y) ? Vec2{-velocity.x, velocity.y} : Vec2{velocity.x, -velocity.y};
}

Vec2 eachAxisOfNormalFlipped(Vec2 velocity, Vec2 normal) {
    return {normal.x != 0 ? -velocity.x : velocity.x, normal.y != 0 ? -velocity.y : velocity.y};
}

enum class BounceWhen { Approaching, Leaving, Always };

template <Rebounding Rebound, BounceWhen When = BounceWhen::Approaching>
Numbers rebounded(const MovingPair& moving) {
    const Vec2 normal = normalAtBall(moving);
    const bool approaches = dot(moving.velocity, normal) < 0;
    const bool acts = When == BounceWhen::Always || approaches == (When == BounceWhen::Approaching);
    return numbersOf(acts ? Rebound(moving.velocity, normal) : moving.velocity);
}

template <Rebounding... Rebounds>
NumberMistake guardedOrNot(std::string_view id) {
    return {id, {rebounded<Rebounds>..., rebounded<Rebounds, BounceWhen::Always>...}};
}

/// A case is a ball that touches a side or a corner of a box. The function sees only the normal there.
class BounceTask final : public NumberTask {
public:
    std::array<GivenArgument, 2> arguments(const MovingPair& moving) const override {
        const Vec2 normal = normalAtBall(moving);
        return {GivenArgument{"velocity", "velocity", {{"x", moving.velocity.x}, {"y", moving.velocity.y}}},
                GivenArgument{"normal", "normal", {{"x", normal.x}, {"y", normal.y}}}};
    }

    Vec2 exampleVelocity() const override { return {3, 4}; }

    MovingPair makeCase(CaseMaker& maker) const override {
        constexpr Rect kBox{5, 5, 7, 4};
        const Vec2 spoke = maker.inAnyDirection(maker.random().chance(40) ? Vec2{5, 0} : Vec2{3, 4}) / 4;
        const Vec2 middle = kBox.edges().nearestTo(kBox.edges().centre() + spoke * 100) + spoke;
        // Fives keep the answers short.
        return {{Circle{middle.x, middle.y, 1.25}, kBox}, maker.anyStep() * 5};
    }

    std::vector<Numbers> rightAnswers(const MovingPair& moving) const override {
        return {rebounded<lessNormalPart<2>>(moving)};
    }

    std::span<const NumberMistake> mistakes() const override {
        static const std::vector<NumberMistake> kMistakes{
            {"bounce-while-leaving",
             {rebounded<lessNormalPart<2>, BounceWhen::Always>, rebounded<lessNormalPart<2>, BounceWhen::Leaving>}},
            guardedOrNot<nearerAxisFlipped, eachAxisOfNormalFlipped>("axis-flipped"),
            guardedOrNot<turnedRightBack>("velocity-reversed"),
            guardedOrNot<lessNormalPart<1>>("bounce-as-slide"),
            guardedOrNot<lessNormalPart<-2>, mirroredInNormal>("wrong-sign")};
        return kMistakes;
    }

    bool isBorderline(const MovingPair& moving) const override {
        return std::abs(dot(moving.velocity, normalAtBall(moving))) < kNumberTolerance;
    }

    AnswerPicture pictureOf(const MovingPair& moving, const Numbers& answer) const override {
        return {centre(moving.pair.a), centre(moving.pair.a) + Vec2{answer[0], answer[1]}};
    }

    std::vector<GivenArrow> givenArrows(const MovingPair& moving) const override {
        const Vec2 middle = centre(moving.pair.a);
        const Vec2 reach = normalAtBall(moving) * radiusOf(moving.pair.a);
        return {{msg("velocity"), middle - moving.velocity, middle},
                {msg("normal"), middle - reach, middle - reach + direction(reach)}};
    }
};

constexpr std::string_view kBounceInJavaScript = R"(function bounce(velocity, normal) {
  const along = velocity.x * normal.x + velocity.y * normal.y;
  if (along >= 0) return velocity;
  const x = velocity.x - 2 * along * normal.x;
  const y = velocity.y - 2 * along * normal.y;
  return { x: x, y: y };
}
)";

constexpr std::string_view kBounceInPython = R"(def bounce(velocity, normal):
    along = velocity.x * normal.x + velocity.y * normal.y
    if along >= 0:
        return (velocity.x, velocity.y)
    x = velocity.x - 2 * along * normal.x
    y = velocity.y - 2 * along * normal.y
    return (x, y)
)";

}  // namespace

CodeTask bounceTask() {
    static const BounceTask kNumbers;
    return {.id = "bounce",
            .title = msg("The bounce"),
            .test = &testFor(Circle{}, Rect{}),
            .example = {Circle{8, 3.75, 1.25}, Rect{5, 5, 7, 4}},
            .brief = msg("A ball touches a surface. velocity has x and y,\n"
                         "and so has normal, which is 1 long and points\n"
                         "out of the surface. Return the x and y of the\n"
                         "velocity after a bounce that loses no speed.\n"
                         "A ball that is already leaving keeps its own.\n"
                         "Each may be off by 0.001."),
            .signature = "bounce(velocity, normal)",
            .answers = {kBounceInJavaScript, kBounceInPython},
            .starterResults = {"{ x: 0, y: 0 }", "(0, 0)"},
            .numbers = &kNumbers};
}

}  // namespace hitbox
