#include "pairs/reach/reach.h"

namespace hitbox {
namespace {

/// The listing got past every edge, and still found a hit.
bool liesWhollyInside(const Trace& trace) {
    return trace.hit && trace.run().steps.back().statement->about.focus == kWithinFocus;
}

}  // namespace

VerdictText Reach::describe(const Trace& trace, const PairNames& names, CheckSet /*shown*/) const {
    const Nearness near(trace);
    const std::string& first = names.first(trace);
    const std::string& second = names.second(trace);
    if (liesWhollyInside(trace))
        return decidedVerdict(true, tr(msg("summary of a verdict", "inside")),
                              tr("{} reaches no edge of {}, but lies inside it.", first, second));
    const bool isCircle = isRound(trace.first);
    if (near.coresMeet && trace.hit) {
        return decidedVerdict(true, tr("d is 0"),
                              isCircle ? tr("The centre of {} is within {}.", first, second)
                                       : tr("{} and {} would meet even with no radius.", first, second));
    }
    const auto sides = trace.compared(near.distance, near.reach);
    std::string sentence = withTouchingRule(tr("They touch exactly."), trace);
    if (!trace.touches && isCircle) {
        sentence = tr(trace.hit ? msg("An edge of {1} is less than one radius from the centre of {0}.")
                                : msg("No edge of {1} is within one radius of the centre of {0}, which is outside."),
                      first, second);
    } else if (!trace.touches) {
        sentence = trace.hit ? tr("They do not cross, but an end or a corner of one is within reach of the other.")
                             : tr("They do not cross, and no end or corner of one is within reach of the other.");
    }
    return decidedVerdict(trace.hit, tr("d {} {} r {}", sides.left, sides.sign, sides.right), std::move(sentence));
}

Quiz Reach::quiz(const Trace& trace) const {
    return quizOfThree(trace, tr("Hit: d is less than r"), tr("Miss: d is more than r"));
}

Facts Reach::facts(const Trace& trace) const {
    const Nearness near(trace);
    return {
        {"d", near.distance}, {"reach", near.reach}, {"r2", trace["r2"].number()}, {"inside", liesWhollyInside(trace)}};
}

Words Reach::words(const Trace& trace) const {
    const std::vector<std::string> radii{nameOfPart(trace, Owner::First, "radius"),
                                         nameOfPart(trace, Owner::Second, "radius")};
    return {{.name = "d", .focus = kNearestFocus, .overlay = Overlay::Nearest, .decides = true},
            {.name = "reach", .focus = kRadiiFocus, .from = radii},
            {.name = "r2", .focus = kRadiiFocus, .inProse = {"r²"}, .from = {"reach"}}};
}

}  // namespace hitbox
