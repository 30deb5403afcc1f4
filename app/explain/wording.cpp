#include "explain/wording.h"

#include <fmt/core.h>

#include "base/message.h"
#include "base/number.h"
#include "explain/number_style.h"

namespace hitbox {
namespace {

std::string touchingRemark(const Trace& trace) {
    return fmt::format("With {}, touching {}.", comparisonOperator(trace.test, trace.touching),
                       trace.touching == Touching::Hit ? "is a hit" : "is a miss");
}

VerdictText describeChecks(const Trace& trace, const PairNames& names, CheckSet shown) {
    const NumberStyle number(trace);
    const auto operands = [&](size_t index) {
        const auto sides = checkOperands(trace.test, index);
        return fmt::format("{} and {} are both {}", sides[0], sides[1], number(trace.checks[index].left));
    };
    for (size_t index = 0; index < trace.checks.size(); ++index) {
        const Check& check = trace.checks[index];
        if (!shown[index] || !check.rejects) continue;
        const std::string words = checkInWords(trace, index, names);
        std::string sentence = fmt::format("{}, with a gap of {}.", words, roundedNumber(check.right - check.left, 4));
        if (trace.exactlyTouching) {
            sentence = fmt::format("They touch exactly: {}. {}", operands(index), touchingRemark(trace));
        } else if (check.left == check.right) {
            sentence = fmt::format("{}, with nothing to spare: {}.", words, operands(index));
        }
        return {VerdictText::Kind::Miss, "MISS", fmt::format("check {} rejects", index + 1), sentence};
    }
    if (!shown.all()) {
        return {VerdictText::Kind::Undecided, "MAYBE", "no proof of a miss",
                shown.count() == 1 ? "This check does not reject. Alone, it cannot tell a hit from a miss."
                                   : "These checks do not reject. Alone, they cannot tell a hit from a miss."};
    }
    VerdictText text{VerdictText::Kind::Hit, "HIT", "no check rejects"};
    const auto flush = std::find_if(trace.checks.begin(), trace.checks.end(),
                                    [](const Check& check) { return check.left == check.right; });
    if (flush != trace.checks.end()) {
        text.sentence = fmt::format("They touch exactly: {}. {}",
                                    operands(static_cast<size_t>(flush - trace.checks.begin())), touchingRemark(trace));
    } else if (trace.test == TestKind::PointRect) {
        text.sentence = fmt::format("{} is between the edges of {} on both axes, so it is inside.", names.first(trace),
                                    names.second(trace));
    } else {
        text.sentence = "There is no gap on either axis, so they overlap.";
    }
    return text;
}

VerdictText describeDistance(const Trace& trace, const PairNames& names) {
    const NumberStyle number(trace);
    const std::string_view relation = trace.exactlyTouching ? "=" : trace.hit ? "<" : ">";
    const std::string summary =
        fmt::format("d² {} {} r² {}", number(trace.distanceSquared), relation, number(trace.radiusSquared));
    const std::string_view how = trace.hit ? "less than" : "more than";
    const bool corner = trace.dx != 0 && trace.dy != 0;
    const bool outsideRect = trace.test == TestKind::CircleRect && (trace.dx != 0 || trace.dy != 0);
    const std::string place =
        fmt::format("{} the {} {}", corner ? "at" : "on", kRegionNames[regionOf(trace)], corner ? "corner" : "edge");
    std::string sentence;
    if (trace.touches) {
        sentence = fmt::format("They touch exactly{}. {}", outsideRect ? ", " + place : "", touchingRemark(trace));
    } else if (trace.exactlyTouching) {
        sentence = trace.hit
                       ? tr("The centre of {} is within {}, so d² is 0. So is r², and 0 <= 0 is a hit.",
                            names.first(trace), names.second(trace))
                       : tr("The centre of {} is within {}, so d² is 0. But so is r², and 0 < 0 is false: with <, "
                            "a circle of no radius misses even from inside.",
                            names.first(trace), names.second(trace));
    } else if (trace.test == TestKind::CircleCircle) {
        sentence = fmt::format("The centres are {} {} apart, the sum of the radii.", how, number(trace.reach));
    } else if (trace.test == TestKind::PointCircle) {
        sentence =
            fmt::format("{} is {} one radius from the centre of {}.", names.first(trace), how, names.second(trace));
    } else if (outsideRect) {
        sentence = fmt::format("The nearest point, {}, is {} one radius from the centre.", place, how);
    } else {
        sentence = fmt::format("The centre of {} is within {}, so it is its own nearest point.", names.first(trace),
                               names.second(trace));
    }
    return {trace.hit ? VerdictText::Kind::Hit : VerdictText::Kind::Miss, trace.hit ? "HIT" : "MISS", summary,
            sentence};
}

}  // namespace

std::array<std::string_view, 2> checkOperands(TestKind test, size_t check) {
    using Sides = std::array<std::array<std::string_view, 2>, 4>;
    constexpr Sides kRects{
        {{"a.right", "b.left"}, {"a.bottom", "b.top"}, {"b.right", "a.left"}, {"b.bottom", "a.top"}}};
    constexpr Sides kPoint{{{"p.x", "box.left"}, {"p.y", "box.top"}, {"box.right", "p.x"}, {"box.bottom", "p.y"}}};
    return (test == TestKind::RectRect ? kRects : kPoint)[check];
}

std::string checkInWords(const Trace& trace, size_t check, const PairNames& names) {
    const std::string& first = names.first(trace);
    const std::string& second = names.second(trace);
    return fmt::format("{} is {} {}", check < 2 ? first : second, check % 2 == 0 ? "left of" : "above",
                       check < 2 ? second : first);
}

size_t regionOf(const Trace& trace) {
    const auto band = [](double offset) -> size_t { return offset < 0 ? 0 : offset == 0 ? 1 : 2; };
    return band(trace.dy) * 3 + band(trace.dx);
}

VerdictText describeVerdict(const Trace& trace, const PairNames& names, CheckSet shown) {
    return usesChecks(trace.test) ? describeChecks(trace, names, shown) : describeDistance(trace, names);
}

std::string_view testTitle(TestKind test) {
    constexpr std::array<std::string_view, 5> kTitles{"Two rectangles", "Circle and rectangle", "Two circles",
                                                      "Point and rectangle", "Point and circle"};
    return kTitles[static_cast<size_t>(test)];
}

}  // namespace hitbox
