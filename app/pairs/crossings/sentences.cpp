#include "pairs/crossings/crossings.h"

namespace hitbox {

VerdictText Crossings::describe(const Trace& trace, const PairNames& names, CheckSet /*shown*/) const {
    if (trace.touches) {
        return decidedVerdict(
            trace.hit, tr("on an edge"),
            withTouchingRule(tr("They touch exactly: {} is on an edge of {}.", names.first(trace), names.second(trace)),
                             trace));
    }
    const size_t count = crossingsIn(trace).size();
    return decidedVerdict(trace.hit,
                          trace.hit ? trn("{} crossing: odd", "{} crossings: odd", count)
                                    : trn("{} crossing: even", "{} crossings: even", count),
                          tr(trace.hit ? msg("A ray from {} leaves {} once more than it enters, so it began inside.")
                                       : msg("A ray from {} leaves {} as often as it enters, so it began outside."),
                             names.first(trace), names.second(trace)));
}

Quiz Crossings::quiz(const Trace& trace) const {
    return quizOfThree(trace, tr("Hit: an odd number of crossings"), tr("Miss: an even number of crossings"));
}

Facts Crossings::facts(const Trace& trace) const {
    return {{"crossings", trace["crossings"].number()}};
}

Words Crossings::words(const Trace& /*trace*/) const {
    return {{.name = "crossings", .focus = kCrossingFocus, .overlay = Overlay::Crossings, .decides = true}};
}

}  // namespace hitbox
