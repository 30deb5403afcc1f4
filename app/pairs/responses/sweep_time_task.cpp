#include "pairs/all_tests.h"
#include "pairs/case_maker.h"
#include "pairs/collide.h"
#include "pairs/number_task.h"

namespace hitbox {
namespace {

constexpr double kNever = std::numeric_limits<double>::infinity();

enum class SweepSlip { None, StillAxisIgnored, TimeBehind, TimeBehindAsZero, EarliestEntry, ExitIgnored, MoverAsPoint };

/// When the first box overlaps the second, on one axis or on both.
struct OverlapTimes {
    double enter;
    double leave;
};

OverlapTimes overlapTimesOnAxis(double low, double high, double speed, SweepSlip slip) {
    if (speed != 0) return {std::min(low / speed, high / speed), std::max(low / speed, high / speed)};
    const bool always = slip == SweepSlip::StillAxisIgnored || (low < 0 && 0 < high);
    return always ? OverlapTimes{-kNever, kNever} : OverlapTimes{kNever, -kNever};
}

OverlapTimes overlapTimesOf(const MovingPair& moving, SweepSlip slip) {
    const Bounds mover = bounds(moving.pair.a);
    const Bounds zone =
        contactZone(slip == SweepSlip::MoverAsPoint ? Bounds::around(mover.topLeft()) : mover, bounds(moving.pair.b));
    const OverlapTimes onX = overlapTimesOnAxis(zone.left, zone.right, moving.velocity.x, slip);
    const OverlapTimes onY = overlapTimesOnAxis(zone.top, zone.bottom, moving.velocity.y, slip);
    return {slip == SweepSlip::EarliestEntry ? std::min(onX.enter, onY.enter) : std::max(onX.enter, onY.enter),
            std::min(onX.leave, onY.leave)};
}

template <SweepSlip Slip>
Numbers sweptWith(const MovingPair& moving) {
    const auto [enter, leave] = overlapTimesOf(moving, Slip);
    if (enter > 1 || (enter >= leave && Slip != SweepSlip::ExitIgnored)) return {};
    if (enter >= 0 || Slip == SweepSlip::TimeBehind) return {enter};
    return Slip == SweepSlip::TimeBehindAsZero ? Numbers{0} : Numbers{};
}

std::optional<FirstContact> firstContactOf(const MovingPair& moving, Touching touching) {
    return sweep(moving.pair.a, moving.velocity, moving.pair.b, touching);
}

class SweepTimeTask final : public NumberTask {
public:
    size_t count() const override { return 1; }

    std::array<GivenArgument, 2> arguments(const MovingPair& moving) const override {
        GivenArgument mover = givenRect("a", moving.pair.a);
        mover.kind = "mover";
        mover.fields.insert(mover.fields.end(), {{"vx", moving.velocity.x}, {"vy", moving.velocity.y}});
        return {mover, givenRect("b", moving.pair.b)};
    }

    Vec2 exampleVelocity() const override { return {12, 3}; }

    /// It is somewhere on or in the other box at a simple time, within the step or outside it.
    MovingPair makeCase(CaseMaker& maker) const override {
        Random& random = maker.random();
        ShapePair pair = maker.sizedPair();
        const Bounds zone = contactZone(bounds(pair.a), bounds(pair.b));
        const Vec2 step = maker.anyStep();
        const int steps = random.between(1, 4);
        const Vec2 target =
            random.chance(50) ? maker.spotOnOutline(cornersOf(zone)) : maker.spotIn(zone.grown(length(step) / 2));
        pair.a = placedAt(pair.a, target - step * random.between(-1, steps + 1));
        return {pair, step * steps};
    }

    std::vector<Numbers> rightAnswers(const MovingPair& moving) const override {
        if (collides(moving.pair.a, moving.pair.b, Touching::Miss)) return {};
        const auto contact = firstContactOf(moving, Touching::Miss);
        std::vector<Numbers> answers{contact ? Numbers{contact->time} : Numbers{}};
        // Where a corner clips a corner for an instant, rounding decides.
        const auto [enter, leave] = overlapTimesOf(moving, SweepSlip::None);
        if (enter >= 0 && enter <= 1 && std::abs(leave - enter) < 1e-9) answers.insert(answers.end(), {{enter}, {}});
        return answers;
    }

    /// People say "no hit" with null, with -1, or with a time of 1 or more.
    Numbers meaningOf(Numbers answer) const override {
        return answer.empty() || answer.front() == -1 || answer.front() > 1 ? Numbers{1} : answer;
    }

    std::span<const NumberMistake> mistakes() const override {
        static const std::vector<NumberMistake> kMistakes{
            {"still-axis-ignored", {sweptWith<SweepSlip::StillAxisIgnored>}},
            {"time-behind", {sweptWith<SweepSlip::TimeBehind>, sweptWith<SweepSlip::TimeBehindAsZero>}},
            {"earliest-entry", {sweptWith<SweepSlip::EarliestEntry>}},
            {"exit-ignored", {sweptWith<SweepSlip::ExitIgnored>}},
            {"mover-as-point", {sweptWith<SweepSlip::MoverAsPoint>}}};
        return kMistakes;
    }

    /// Somewhere on its line, before the step or after, the box or its top-left corner only touches the other.
    bool isBorderline(const MovingPair& moving) const override {
        const Bounds mover = bounds(moving.pair.a);
        for (const Bounds& swept : {mover, Bounds::around(mover.topLeft())}) {
            const Bounds zone = contactZone(swept, bounds(moving.pair.b));
            if (zone.contains({})) return true;
            for (const Vec2 corner : cornersOf(zone)) {
                if (cross(corner, moving.velocity) == 0) return true;
            }
        }
        return false;
    }

    std::string_view borderlineMistake(const MovingPair& moving, const Numbers& got) const override {
        if (got.empty()) return "";
        if (std::isnan(got.front())) return "nan-along-edge";
        const bool grazes = !firstContactOf(moving, Touching::Miss) && firstContactOf(moving, Touching::Hit);
        return grazes ? "graze-as-hit" : "";
    }

    std::string_view mistakeBehind(std::string_view error) const override {
        return error.starts_with("ZeroDivisionError") ? "nan-along-edge" : "";
    }

    AnswerPicture pictureOf(const MovingPair& moving, const Numbers& answer) const override {
        const Shape stopped = moved(moving.pair.a, moving.velocity * answer.front());
        return {centre(stopped), centre(stopped), stopped};
    }

    std::vector<GivenArrow> givenArrows(const MovingPair& moving) const override {
        return {{msg("vx, vy"), centre(moving.pair.a), centre(moving.pair.a) + moving.velocity}};
    }
};

constexpr std::string_view kSweepInJavaScript = R"(// When a's shadow enters b's on one axis, and when it leaves.
function times(low, high, speed) {
  if (speed === 0) {
    if (low < 0 && 0 < high) return [-Infinity, Infinity];
    return [Infinity, -Infinity];
  }
  const t1 = low / speed;
  const t2 = high / speed;
  return [Math.min(t1, t2), Math.max(t1, t2)];
}

function sweepTime(a, b) {
  const onX = times(b.x - a.x - a.width, b.x + b.width - a.x, a.vx);
  const onY = times(b.y - a.y - a.height, b.y + b.height - a.y, a.vy);
  const enter = Math.max(onX[0], onY[0]);
  const leave = Math.min(onX[1], onY[1]);
  if (enter >= leave || enter < 0 || enter > 1) return null;
  return enter;
}
)";

constexpr std::string_view kSweepInPython = R"(from math import inf

# When a's shadow enters b's on one axis, and when it leaves.
def times(low, high, speed):
    if speed == 0:
        if low < 0 < high:
            return (-inf, inf)
        return (inf, -inf)
    t1 = low / speed
    t2 = high / speed
    return (min(t1, t2), max(t1, t2))

def sweep_time(a, b):
    on_x = times(b.x - a.x - a.width, b.x + b.width - a.x, a.vx)
    on_y = times(b.y - a.y - a.height, b.y + b.height - a.y, a.vy)
    enter = max(on_x[0], on_y[0])
    leave = min(on_x[1], on_y[1])
    if enter >= leave or enter < 0 or enter > 1:
        return None
    return enter
)";

}  // namespace

CodeTask sweepTimeTask() {
    static const SweepTimeTask kNumbers;
    return {.id = "sweep-time",
            .title = msg("The sweep's time"),
            .test = &testFor(Rect{}, Rect{}),
            .example = {Rect{0, 1, 3, 3}, Rect{9, 2, 2, 6}},
            .brief = msg("a and b are rectangles that do not overlap, with\n"
                         "x, y (the top-left corner), width and height.\n"
                         "In one step a moves by a.vx, a.vy; one may be 0.\n"
                         "Return the time, from 0 to 1, at which they start\n"
                         "to overlap, to within 0.001; or null if they do not.\n"
                         "Sliding along an edge is no overlap."),
            .signature = "sweepTime(a, b)",
            .answers = {kSweepInJavaScript, kSweepInPython},
            .starterResults = {"null", "None"},
            .numbers = &kNumbers};
}

}  // namespace hitbox
