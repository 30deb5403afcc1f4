#include "pairs/all_tests.h"
#include "pairs/case_maker.h"
#include "pairs/collide.h"
#include "pairs/number_task.h"

namespace hitbox {
namespace {

/// How a function finds the move that would part two boxes along each axis.
using WaysOut = Vec2 (*)(const Bounds& a, const Bounds& b);

Vec2 shorterWaysOut(const Bounds& a, const Bounds& b) {
    const Bounds zone = contactZone(a, b);
    return {-zone.left <= zone.right ? zone.left : zone.right, -zone.top <= zone.bottom ? zone.top : zone.bottom};
}

Vec2 waysOutByCorners(const Bounds& a, const Bounds& b) {
    const Bounds zone = contactZone(a, b);
    return {a.left < b.left ? zone.left : zone.right, a.top < b.top ? zone.top : zone.bottom};
}

template <WaysOut Sizes, WaysOut Signs>
Vec2 waysOutSignedBy(const Bounds& a, const Bounds& b) {
    return {std::copysign(Sizes(a, b).x, Signs(a, b).x), std::copysign(Sizes(a, b).y, Signs(a, b).y)};
}

Vec2 sizeOfSharedPart(const Bounds& a, const Bounds& b) {
    return {std::min(a.right, b.right) - std::max(a.left, b.left),
            std::min(a.bottom, b.bottom) - std::max(a.top, b.top)};
}

template <int Sign>
Vec2 alwaysOneWay(const Bounds& /*a*/, const Bounds& /*b*/) {
    return {Sign, Sign};
}

enum class AxesPushed { Shorter, Longer, Both };

template <WaysOut Find, AxesPushed Axes = AxesPushed::Shorter, int Sign = 1>
Numbers pushedOut(const MovingPair& moving) {
    const Vec2 ways = Find(bounds(moving.pair.a), bounds(moving.pair.b)) * Sign;
    if (Axes == AxesPushed::Both) return numbersOf(ways);
    const bool alongX = (std::abs(ways.x) < std::abs(ways.y)) == (Axes == AxesPushed::Shorter);
    return alongX ? Numbers{ways.x, 0} : Numbers{0, ways.y};
}

class PushOutTask final : public NumberTask {
public:
    std::array<GivenArgument, 2> arguments(const MovingPair& moving) const override {
        return {givenRect("a", moving.pair.a), givenRect("b", moving.pair.b)};
    }

    MovingPair makeCase(CaseMaker& maker) const override {
        ShapePair pair = maker.sizedPair();
        const Bounds zone = contactZone(bounds(pair.a), bounds(pair.b));
        pair.a = placedAt(pair.a, maker.spotIn(zone.grown(-maker.scale().step)));
        return {pair};
    }

    std::vector<Numbers> rightAnswers(const MovingPair& moving) const override {
        const auto& [a, b] = moving.pair;
        if (!collides(a, b, Touching::Miss)) return {};
        const PushOut own = pushOut(a, b);
        std::vector<Numbers> answers{numbersOf(own.move())};
        const Bounds zone = contactZone(bounds(a), bounds(b));
        for (const Vec2 way : {Vec2{0, zone.top}, Vec2{0, zone.bottom}, Vec2{zone.left, 0}, Vec2{zone.right, 0}}) {
            if (way != own.move() && length(way) <= own.depth) answers.push_back(numbersOf(way));
        }
        return answers;
    }

    std::span<const NumberMistake> mistakes() const override {
        static const std::vector<NumberMistake> kMistakes{
            {"wrong-sign", {pushedOut<shorterWaysOut, AxesPushed::Shorter, -1>}},
            {"deepest-axis", {pushedOut<shorterWaysOut, AxesPushed::Longer>}},
            {"both-axes", {pushedOut<shorterWaysOut, AxesPushed::Both>}},
            {"direction-ignored",
             {pushedOut<waysOutSignedBy<shorterWaysOut, alwaysOneWay<1>>>,
              pushedOut<waysOutSignedBy<shorterWaysOut, alwaysOneWay<-1>>>, pushedOut<sizeOfSharedPart>}},
            {"side-by-corner",
             {pushedOut<waysOutByCorners>, pushedOut<waysOutSignedBy<shorterWaysOut, waysOutByCorners>>,
              pushedOut<waysOutSignedBy<sizeOfSharedPart, waysOutByCorners>>}},
            {"overlap-as-depth", {pushedOut<waysOutSignedBy<sizeOfSharedPart, shorterWaysOut>>}}};
        return kMistakes;
    }

    bool isBorderline(const MovingPair& moving) const override {
        const Bounds a = bounds(moving.pair.a);
        const Bounds b = bounds(moving.pair.b);
        const auto isTie = [&](WaysOut find) { return std::abs(find(a, b).x) == std::abs(find(a, b).y); };
        return a.left == b.left || a.top == b.top || a.centre().x == b.centre().x || a.centre().y == b.centre().y ||
               isTie(shorterWaysOut) || isTie(waysOutByCorners) || isTie(sizeOfSharedPart);
    }

    AnswerPicture pictureOf(const MovingPair& moving, const Numbers& answer) const override {
        const Vec2 move{answer[0], answer[1]};
        return {centre(moving.pair.a), centre(moving.pair.a) + move, moved(moving.pair.a, move)};
    }
};

constexpr std::string_view kPushOutInJavaScript = R"(function pushOut(a, b) {
  const left = b.x - (a.x + a.width);
  const right = b.x + b.width - a.x;
  const up = b.y - (a.y + a.height);
  const down = b.y + b.height - a.y;
  const x = -left < right ? left : right;
  const y = -up < down ? up : down;
  if (Math.abs(x) < Math.abs(y)) return { x: x, y: 0 };
  return { x: 0, y: y };
}
)";

constexpr std::string_view kPushOutInPython = R"(def push_out(a, b):
    left = b.x - (a.x + a.width)
    right = b.x + b.width - a.x
    up = b.y - (a.y + a.height)
    down = b.y + b.height - a.y
    x = left if -left < right else right
    y = up if -up < down else down
    if abs(x) < abs(y):
        return (x, 0)
    return (0, y)
)";

}  // namespace

CodeTask pushOutTask() {
    static const PushOutTask kNumbers;
    return {.id = "push-out",
            .title = msg("The push-out"),
            .test = &testFor(Rect{}, Rect{}),
            .example = {Rect{2, 1, 5, 4}, Rect{5, 2, 7, 6}},
            .brief = msg("a and b are rectangles that overlap, with\n"
                         "x, y (the top-left corner), width and height.\n"
                         "Return the x and y of the shortest move of a\n"
                         "that leaves them just touching. In a tie,\n"
                         "either will do. Each may be off by 0.001."),
            .signature = "pushOut(a, b)",
            .answers = {kPushOutInJavaScript, kPushOutInPython},
            .starterResults = {"{ x: 0, y: 0 }", "(0, 0)"},
            .numbers = &kNumbers};
}

}  // namespace hitbox
