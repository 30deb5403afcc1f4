#include "base/number.h"
#include "pairs/separating_axes/separating_axes.h"

namespace hitbox {

VerdictText SeparatingAxes::describe(const Trace& trace, const PairNames& names, CheckSet /*shown*/) const {
    const AxesTried tried = AxesTried::telling(trace);
    if (trace.touches) {
        return decidedVerdict(
            trace.hit, tr("shadows touch"),
            withTouchingRule(tr("They touch exactly: on one axis, their shadows meet end to end."), trace));
    }
    if (pairing().has(ShapeForm::Concave)) {
        if (trace.hit)
            return decidedVerdict(true, tr("a part is hit"),
                                  tr("No axis shows a gap between {} and one convex part of {}.", names.first(trace),
                                     names.second(trace)));
        return decidedVerdict(false, tr("every part is missed"),
                              tr("For each convex part of {1}, some axis shows a gap between it and {0}.",
                                 names.first(trace), names.second(trace)));
    }
    const size_t axis = tried.deciding();
    const double gap = tried.shadowsOn(axis).gap();
    const std::string& owner = tried.ownerOf(axis) == Owner::First ? names.first(trace) : names.second(trace);
    if (trace.hit) {
        return decidedVerdict(
            true, tr("no axis has a gap"),
            tr("The shadows overlap on all {} axes. The least overlap is {}, on axis {}: that is the push-out.",
               tried.axes.size(), roundedNumber(-gap, 2), axis + 1));
    }
    return decidedVerdict(false, tr("axis {} rejects", axis + 1),
                          gap > 0 ? tr("Seen along an edge of {}, the shadows have a gap of {}. One gap is enough.",
                                       owner, roundedNumber(gap, 2))
                                  : tr("Seen along an edge of {}, the shadows have nothing to spare.", owner));
}

Quiz SeparatingAxes::quiz(const Trace& trace) const {
    if (pairing().has(ShapeForm::Concave))
        return quizOfThree(trace, tr("Hit: one convex part has no gap"), tr("Miss: every convex part has a gap"));
    Quiz quiz = quizOfThree(trace, tr("Hit: no axis has a gap"), tr("Miss: an edge of each shape shows a gap"));
    quiz.answers.insert(quiz.answers.end(),
                        {tr("Miss: only an edge of A shows a gap"), tr("Miss: only an edge of B shows a gap")});
    if (trace.hit || trace.exactlyTouching) return quiz;
    const AxesTried tried = AxesTried::telling(trace);
    std::array<bool, 2> shownBy{};
    for (size_t axis = 0; axis < tried.axes.size(); ++axis) {
        if (tried.shadowsOn(axis).gap() > 0) shownBy[isShapeA(trace, tried.ownerOf(axis)) ? 0 : 1] = true;
    }
    if (shownBy[0] != shownBy[1]) quiz.right = quiz.answers.size() - (shownBy[0] ? 2 : 1);
    return quiz;
}

Facts SeparatingAxes::facts(const Trace& trace) const {
    constexpr double kDust = 1e-9;
    const AxesTried tried = AxesTried::telling(trace);
    std::array<double, 2> gaps{};
    for (size_t axis = 0; axis < tried.axes.size(); ++axis) {
        if (tried.shadowsOn(axis).gap() > kDust) ++gaps[tried.ownerOf(axis) == Owner::First ? 0 : 1];
    }
    return {{"axes", static_cast<double>(tried.axes.size())},   {"decider", static_cast<double>(tried.deciding() + 1)},
            {"gap", tried.shadowsOn(tried.deciding()).gap()},   {"gaps", gaps[0] + gaps[1]},
            {nameOfPart(trace, Owner::First, "gaps"), gaps[0]}, {nameOfPart(trace, Owner::Second, "gaps"), gaps[1]}};
}

Words SeparatingAxes::words(const Trace& /*trace*/) const {
    return {{.name = "axis", .focus = kAxisFocus, .overlay = Overlay::Axes},
            {.name = "shadows", .focus = kShadowFocus, .ink = Ink::Text, .overlay = Overlay::Axes},
            {.name = "gap", .focus = kGapFocus, .overlay = Overlay::Axes, .decides = true}};
}

}  // namespace hitbox
