#include "pairs/slabs/slabs.h"

namespace hitbox {
namespace {

enum class WayToMiss { Beside, Behind, LeavesFirst };

WayToMiss wayToMiss(const Stay& stay) {
    if (std::isinf(stay.leave)) return WayToMiss::Beside;
    return stay.isEmpty() ? WayToMiss::LeavesFirst : WayToMiss::Behind;
}

}  // namespace

VerdictText Slabs::describe(const Trace& trace, const PairNames& names, CheckSet /*shown*/) const {
    const std::string& ray = names.first(trace);
    const std::string& target = names.second(trace);
    if (trace.touches) {
        return decidedVerdict(
            trace.hit, tr("a graze"),
            withTouchingRule(tr("They touch exactly: {} meets only the outline of {}.", ray, target), trace));
    }
    if (pairing().second == ShapeForm::Concave) {
        if (trace.hit)
            return decidedVerdict(true, tr("a part is hit"), tr("{} passes through a convex part of {}.", ray, target));
        return decidedVerdict(false, tr("every part is missed"), tr("{} misses each convex part of {}.", ray, target));
    }
    const Stay stay = stayInAll(slabsIn(trace));
    const std::string enter = trace.number(stay.enter);
    const std::string leave = trace.number(stay.leave);
    if (trace.hit && stay.enter < 0) {
        return decidedVerdict(
            true, tr("starts inside"),
            tr("{} starts inside {}, so it hits at once. It leaves when t is {}.", ray, target, leave));
    }
    if (trace.hit) {
        return decidedVerdict(
            true, tr("in at {}, out at {}", enter, leave),
            tr("{} is inside {} from its latest entry into a slab to its earliest exit from one.", ray, target));
    }
    switch (wayToMiss(stay)) {
        case WayToMiss::Beside:
            return decidedVerdict(false, tr("never in a slab"),
                                  tr("{} runs beside a slab of {}, and never enters it.", ray, target));
        case WayToMiss::Behind:
            return decidedVerdict(false, tr("behind the start"),
                                  tr("The line of {} passes through {}, but behind its start: it is out when t is {}.",
                                     ray, target, leave));
        case WayToMiss::LeavesFirst: break;
    }
    return decidedVerdict(false, tr("out at {}, in at {}", leave, enter),
                          tr("{} leaves one slab of {} before it enters another.", ray, target));
}

Quiz Slabs::quiz(const Trace& trace) const {
    if (pairing().second == ShapeForm::Concave)
        return quizOfThree(trace, tr("Hit: it passes through a part"), tr("Miss: it misses every part"));
    Quiz quiz =
        quizOfThree(trace, tr("Hit: it is in every slab at once"), tr("Miss: its line is never in every slab at once"));
    quiz.answers.push_back(tr("Miss: the shape is behind its start"));
    if (!trace.hit && !trace.exactlyTouching && wayToMiss(stayInAll(slabsIn(trace))) == WayToMiss::Behind)
        quiz.right = quiz.answers.size() - 1;
    return quiz;
}

Facts Slabs::facts(const Trace& trace) const {
    const std::vector<Slab> slabs = slabsIn(trace);
    const Stay stay = stayInAll(slabs);
    Facts facts = pairing().second == ShapeForm::TurnedRect ? factsOfFrame(trace) : Facts{};
    facts.insert(facts.end(), {{"enter", stay.enter}, {"leave", stay.leave}});
    if (takesBox()) {
        facts.insert(facts.end(), {{"enter.x", slabs[0].stay.enter},
                                   {"leave.x", slabs[0].stay.leave},
                                   {"enter.y", slabs[1].stay.enter},
                                   {"leave.y", slabs[1].stay.leave}});
    }
    return facts;
}

Words Slabs::words(const Trace& trace) const {
    Words words;
    if (pairing().second == ShapeForm::Rect) words = edgeWords(trace, Owner::Second);
    if (pairing().second == ShapeForm::TurnedRect) words = wordsOfFrame(trace);
    for (const std::string_view when : {"enter", "leave"}) {
        Word overall{.name = std::string(when),
                     .focus = kStayFocus,
                     .ink = Ink::Text,
                     .overlay = Overlay::Slabs,
                     .decides = true};
        for (size_t axis = 0; takesBox() && axis < 2; ++axis) {
            words.push_back({.name = fmt::format("{}.{}", when, "xy"[axis]),
                             .focus = kSlabFocus[axis],
                             .ink = axis == 0 ? Ink::Accent : Ink::Warning,
                             .overlay = Overlay::Slabs,
                             .inCode = {fmt::format("on{}.{}", "XY"[axis], when)}});
            overall.from.push_back(words.back().name);
        }
        words.push_back(std::move(overall));
    }
    return words;
}

}  // namespace hitbox
