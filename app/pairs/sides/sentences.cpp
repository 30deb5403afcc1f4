#include "pairs/sides/sides.h"

namespace hitbox {
namespace {

bool areInLine(const Trace& trace) {
    return EndSides(trace, Owner::First).onTheLine() && EndSides(trace, Owner::Second).onTheLine();
}

bool areParallel(const Trace& trace) {
    return cross(pointIn(trace["alongA"]), pointIn(trace["alongB"])) == 0;
}

}  // namespace

VerdictText Sides::describe(const Trace& trace, const PairNames& names, CheckSet /*shown*/) const {
    const bool inLine = areInLine(trace);
    if (trace.touches) {
        return decidedVerdict(
            trace.hit, inLine ? tr("on one line") : tr("a side is 0"),
            withTouchingRule(inLine ? tr("They touch exactly: they lie on one line, and share some of it.")
                                    : tr("They touch exactly: an end of one lies on the other."),
                             trace));
    }
    if (trace.hit)
        return decidedVerdict(true, tr("opposite sides"),
                              tr("Each has the other's ends on opposite sides, so they cross."));
    if (const std::optional<Owner> owner = shapeOnOneSide(trace)) {
        const bool isFirst = owner == Owner::First;
        return decidedVerdict(
            false, tr("same side"),
            tr(isEndless(isFirst ? trace.first : trace.second)
                   ? msg("{} starts on one side of the line through {}, and heads away from it.")
                   : msg("Both ends of {} are on the same side of the line through {}."),
               isFirst ? names.first(trace) : names.second(trace), isFirst ? names.second(trace) : names.first(trace)));
    }
    if (inLine) return decidedVerdict(false, tr("on one line"), tr("They lie on one line, with a gap between them."));
    return decidedVerdict(false, tr("parallel"), tr("They run side by side, and never meet."));
}

Quiz Sides::quiz(const Trace& trace) const {
    Quiz quiz = quizOfThree(trace, tr("Hit: each has the other's ends on opposite sides"),
                            tr("Miss: one stays on one side of the other"));
    quiz.answers.push_back(tr("Miss: they are on one line, with a gap"));
    if (!trace.hit && !trace.exactlyTouching && areInLine(trace)) quiz.right = quiz.answers.size() - 1;
    return quiz;
}

Facts Sides::facts(const Trace& trace) const {
    Facts facts{{"collinear", areInLine(trace)}, {"parallel", areParallel(trace)}};
    for (const Owner owner : {Owner::First, Owner::Second}) {
        const EndSides ends(trace, owner);
        for (size_t end = 0; end < 2; ++end) facts.push_back({nameOfSide(trace, owner, end), ends.sides[end]});
        facts.push_back({nameOfPart(trace, owner, "straddles"), ends.sides[0] * ends.sides[1] < 0});
    }
    return facts;
}

Words Sides::words(const Trace& trace) const {
    Words words;
    for (const Owner owner : {Owner::First, Owner::Second}) {
        const bool isFirst = owner == Owner::First;
        for (size_t end = 0; end < 2; ++end) {
            words.push_back({.name = nameOfSide(trace, owner, end),
                             .focus = kEndsFocus[isFirst ? 0 : 1],
                             .ink = inkOfShape(trace, owner),
                             .overlay = Overlay::Sides,
                             .inCode = {fmt::format("side{}{}", isFirst ? "A" : "B", end + 1)}});
        }
    }
    return words;
}

}  // namespace hitbox
