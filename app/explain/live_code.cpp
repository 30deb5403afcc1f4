#include "explain/live_code.h"

#include <fmt/core.h>

#include "explain/number_style.h"

namespace hitbox {
namespace {

Focus focusOf(Quantity quantity) {
    using F = Focus;
    constexpr std::array kFocus{F::None,         F::Left,         F::Top,    F::Right,   F::Bottom,      F::Check1,
                                F::Check2,       F::Check3,       F::Check4, F::Verdict, F::FirstCentre, F::FirstCentre,
                                F::SecondCentre, F::SecondCentre, F::ClampX, F::ClampY,  F::Dx,          F::Dy,
                                F::Distance,     F::Reach,        F::Reach,  F::Verdict};
    static_assert(kFocus.size() == static_cast<size_t>(Quantity::Comparison) + 1);
    return kFocus[static_cast<size_t>(quantity)];
}

std::string edgeSum(const Shape& shape, Quantity edge, const NumberStyle& number) {
    const bool across = edge == Quantity::Left || edge == Quantity::Right;
    const bool far = edge == Quantity::Right || edge == Quantity::Bottom;
    const Vec2 corner = far ? core(shape).bottomRight() : core(shape).topLeft();
    return fmt::format(
        "{} - {}{} = {}", number(across ? shape.x : shape.y), number.operand(across ? shape.originX : shape.originY),
        far ? " + " + number(across ? shape.width : shape.height) : "", number(across ? corner.x : corner.y));
}

std::vector<Substitution> substitute(const Trace& trace, Quantity quantity, const NumberStyle& number) {
    using Q = Quantity;
    const auto plain = [](std::string text) { return std::vector<Substitution>{{Owner::Neither, std::move(text)}}; };
    const auto compared = [&](double left, double right) {
        return plain(
            fmt::format("{} {} {}", number(left), comparisonOperator(trace.test, trace.touching), number(right)));
    };
    const auto clamped = [&](double value, double low, double high, double result) {
        return plain(fmt::format("clamp({}, {}, {}) = {}", number(value), number(low), number(high), number(result)));
    };
    const auto difference = [&](double from, double to, double result) {
        return plain(fmt::format("{} - {} = {}", number(from), number.operand(to), number(result)));
    };
    const auto square = [&](double value) { return fmt::format("{0} * {0}", number.operand(value)); };
    const Vec2 from = centre(trace.first);
    const Bounds box = core(trace.second);
    if (const auto check = checkOf(focusOf(quantity)))
        return compared(trace.checks[*check].left, trace.checks[*check].right);
    switch (quantity) {
        case Q::Left:
        case Q::Top:
        case Q::Right:
        case Q::Bottom: {
            std::vector<Substitution> sums{{Owner::Second, edgeSum(trace.second, quantity, number)}};
            if (trace.test == TestKind::RectRect)
                sums.insert(sums.begin(), {Owner::First, edgeSum(trace.first, quantity, number)});
            return sums;
        }
        case Q::FirstX: return {{Owner::First, edgeSum(trace.first, Q::Left, number)}};
        case Q::FirstY: return {{Owner::First, edgeSum(trace.first, Q::Top, number)}};
        case Q::SecondX: return {{Owner::Second, edgeSum(trace.second, Q::Left, number)}};
        case Q::SecondY: return {{Owner::Second, edgeSum(trace.second, Q::Top, number)}};
        case Q::NearX: return clamped(from.x, box.left, box.right, trace.nearestX);
        case Q::NearY: return clamped(from.y, box.top, box.bottom, trace.nearestY);
        case Q::Dx: return difference(from.x, trace.nearestX, trace.dx);
        case Q::Dy: return difference(from.y, trace.nearestY, trace.dy);
        case Q::DistanceSquared:
            return plain(
                fmt::format("{} + {} = {}", square(trace.dx), square(trace.dy), number(trace.distanceSquared)));
        case Q::Reach:
            return plain(fmt::format("{} + {} = {}", number(trace.first.radius), number(trace.second.radius),
                                     number(trace.reach)));
        case Q::RadiusSquared: return plain(fmt::format("{} = {}", square(trace.reach), number(trace.radiusSquared)));
        case Q::Comparison: return compared(trace.distanceSquared, trace.radiusSquared);
        default: return {};
    }
}

}  // namespace

std::vector<LiveLine> liveCode(const Trace& trace, Language language, CheckSet shown) {
    using Flow = LiveLine::Flow;
    const NumberStyle number(trace);
    std::vector<LiveLine> lines;
    std::vector<std::pair<Quantity, size_t>> executed;
    bool returned = false;
    for (SourceLine& source : sourceLines(trace.test, trace.touching, language)) {
        LiveLine line{std::move(source.code), substitute(trace, source.quantity, number), "", focusOf(source.quantity)};
        if (const auto check = checkOf(line.focus)) {
            if (!shown[*check]) continue;
            const bool rejects = trace.checks[*check].rejects;
            line.flow = returned ? Flow::NotReached : rejects ? Flow::Returns : Flow::Runs;
            line.outcome = fmt::format("{}: {}", rejects, returned ? "not reached" : rejects ? "rejects" : "go on");
            returned = returned || rejects;
        } else if (source.quantity == Quantity::Survivor && !shown.all()) {
            line = {language == Language::Python ? "    # More to come." : "  // More to come."};
        } else if (source.quantity == Quantity::Survivor) {
            line.flow = returned ? Flow::NotReached : Flow::Returns;
            line.outcome = returned ? "not reached" : "a hit";
        } else if (source.quantity == Quantity::Comparison) {
            line.flow = Flow::Returns;
            line.outcome = trace.hit ? "true: a hit" : "false: a miss";
        }
        if (line.focus != Focus::None && line.flow != Flow::NotReached)
            executed.emplace_back(source.quantity, lines.size());
        lines.push_back(std::move(line));
        // While a lesson is still introducing the checks, edges() and its origins are a complication for later.
        if (!shown.all() && language == Language::JavaScript && lines.back().code == "}") break;
    }
    // Quantities are declared in the order in which they are computed, wherever their helper is printed.
    std::sort(executed.begin(), executed.end());
    for (size_t step = 0; step < executed.size(); ++step) lines[executed[step].second].step = step;
    return lines;
}

}  // namespace hitbox
