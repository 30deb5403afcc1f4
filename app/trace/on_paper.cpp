#include "trace/on_paper.h"

#include <algorithm>
#include <cmath>

#include "base/message.h"
#include "base/number.h"
#include "trace/expr_text.h"

namespace hitbox {
namespace {

template <class Number>
std::string_view relationIn(const BasicComparison<Number>& comparison) {
    if (comparison.left == comparison.right) return "=";
    return comparison.left < comparison.right ? "<" : ">";
}

template <class Number>
std::string outcomeOf(const BasicRun<Number>& run, bool deepInside) {
    if (run.ruleDecides && !deepInside) return run.hit ? tr("touching: a hit") : tr("touching: a miss");
    if (run.hit) return tr("overlapping: a hit");
    return run.ruleDecides ? tr("overlapping: a miss") : tr("apart: a miss");
}

}  // namespace

bool isWorthDoingOnPaper(const Run& run) {
    constexpr double kMostRounding = 1e-9;
    return !run.neverRounded && !run.irrational &&
           std::any_of(run.comparisons.begin(), run.comparisons.end(), [&](const Comparison& comparison) {
               return std::abs(comparison.left - comparison.right) <= run.largest * kMostRounding;
           });
}

std::optional<OnPaper> differsOnPaper(const Run& run, bool deepInside) {
    if (!isWorthDoingOnPaper(run)) return std::nullopt;
    const ExactRun exact = runExactly(*run.routine, run.arguments, run.touching);
    if (exact.hit == run.hit && exact.ruleDecides == run.ruleDecides) return std::nullopt;

    // Both runs take the same path as far as the first comparison that comes out differently.
    const size_t shared = std::min(exact.comparisons.size(), run.comparisons.size());
    size_t index = 0;
    while (index + 1 < shared && relationIn(exact.comparisons[index]) == relationIn(run.comparisons[index])) ++index;
    const BasicComparison<Exact>& paper = exact.comparisons.at(index);
    const Comparison& doubles = run.comparisons.at(index);
    return OnPaper{exact.hit, exact.ruleDecides,
                   tr("Rounding matters for {} and {}. On paper {} {} {}, {}. In doubles {} {} {}, {}.",
                      spokenName(doubles.node->operands[0]), spokenName(doubles.node->operands[1]), paper.left.text(),
                      relationIn(paper), paper.right.text(), outcomeOf(exact, deepInside), exactNumber(doubles.left),
                      relationIn(doubles), exactNumber(doubles.right), outcomeOf(run, deepInside))};
}

}  // namespace hitbox
