#include "pairs/common/four_checks.h"
#include "pairs/json_numbers.h"

namespace hitbox {
namespace {

/// The sentences about the checks of one axis. They take the shape that comes before, then the other.
struct CheckSentences {
    Message withGap;
    Message withNothingToSpare;
    Message asAnswer;
};

constexpr std::array<CheckSentences, 2> kCheckSentences{{
    {msg("{} is left of {}, with a gap of {}."), msg("{} is left of {}, with nothing to spare: {} and {} are both {}."),
     msg("Miss at check {2}: {0} is left of {1}")},
    {msg("{} is above {}, with a gap of {}."), msg("{} is above {}, with nothing to spare: {} and {} are both {}."),
     msg("Miss at check {2}: {0} is above {1}")},
}};

template <class... Values>
std::string aboutCheck(Message CheckSentences::*sentence, size_t index, const Trace& trace, const PairNames& names,
                       const Values&... values) {
    const std::string& before = index < 2 ? names.first(trace) : names.second(trace);
    const std::string& after = index < 2 ? names.second(trace) : names.first(trace);
    return tr(kCheckSentences[index % 2].*sentence, before, after, values...);
}

std::string describeFlush(const Trace& trace, const Check& check) {
    return withTouchingRule(tr("They touch exactly: {} and {} are both {}.", check.nameOfSide(0), check.nameOfSide(1),
                               trace.number(check.left)),
                            trace);
}

std::string describeRejection(const Trace& trace, const PairNames& names, size_t index, const Check& check) {
    if (trace.touches) return describeFlush(trace, check);
    if (check.gap() != 0) return aboutCheck(&CheckSentences::withGap, index, trace, names, gapText(check.gap()));
    return aboutCheck(&CheckSentences::withNothingToSpare, index, trace, names, check.nameOfSide(0),
                      check.nameOfSide(1), trace.number(check.left));
}

}  // namespace

VerdictText FourChecksTest::describe(const Trace& trace, const PairNames& names, CheckSet shown) const {
    const FourChecks checks = checksIn(trace);
    for (size_t index = 0; index < checks.size(); ++index) {
        if (!shown[index] || !checks[index].rejects) continue;
        return decidedVerdict(false, tr("check {} rejects", index + 1),
                              describeRejection(trace, names, index, checks[index]));
    }
    if (!shown.all()) {
        return {VerdictText::Kind::Undecided, tr("MAYBE"), tr("no proof of a miss"),
                trn("This check does not reject. Alone, it cannot tell a hit from a miss.",
                    "These checks do not reject. Alone, they cannot tell a hit from a miss.", shown.count())};
    }
    const auto flush = std::find_if(checks.begin(), checks.end(), [](const Check& check) { return check.gap() == 0; });
    return decidedVerdict(true, tr("no check rejects"),
                          flush != checks.end() ? describeFlush(trace, *flush)
                                                : describeOverlap(names.first(trace), names.second(trace)));
}

Quiz FourChecksTest::quiz(const Trace& trace) const {
    const FourChecks checks = checksIn(trace);
    Quiz quiz{.right = decidingCheck(checks).value_or(checks.size()),
              .rule = tr("The checks run in order, so choose the first one that rejects.")};
    for (size_t index = 0; index < checks.size(); ++index) {
        quiz.answers.push_back(aboutCheck(&CheckSentences::asAnswer, index, trace, {}, index + 1));
        if (index == quiz.right || !checks[index].rejects) continue;
        quiz.nearMisses[index] =
            tr("That is true too, but check {} rejects first, so check {} never runs.", quiz.right + 1, index + 1);
    }
    quiz.answers.push_back(tr("Hit: no check rejects"));
    return quiz;
}

Facts FourChecksTest::facts(const Trace& trace) const {
    const FourChecks checks = checksIn(trace);
    Facts facts;
    double rejections = 0;
    for (size_t index = 0; index < checks.size(); ++index) {
        facts.push_back({"check" + std::to_string(index + 1), checks[index].rejects});
        rejections += checks[index].rejects ? 1 : 0;
    }
    const auto decider = decidingCheck(checks);
    facts.insert(facts.end(), {{"rejections", rejections},
                               {"decider", decider ? static_cast<double>(*decider + 1) : 0.0},
                               {"gap_x", std::max(checks[0].gap(), checks[2].gap())},
                               {"gap_y", std::max(checks[1].gap(), checks[3].gap())}});
    return facts;
}

void FourChecksTest::addJson(const Trace& trace, nlohmann::ordered_json& json) const {
    for (const Check& check : checksIn(trace)) {
        json["checks"].push_back({{"left", jsonNumber(check.left)},
                                  {"op", trace.ruleOperator()},
                                  {"right", jsonNumber(check.right)},
                                  {"rejects", check.rejects},
                                  {"reached", check.reached}});
    }
}

}  // namespace hitbox
