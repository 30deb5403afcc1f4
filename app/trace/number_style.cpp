#include "trace/number_style.h"

#include <algorithm>
#include <cmath>

#include "base/number.h"

namespace hitbox {
namespace {

constexpr int kEveryDigit = 18;

}  // namespace

NumberStyle::NumberStyle(const Run& run)
    : approximates_(run.divides || run.irrational || !run.turns.empty()), decimals_(approximates_ ? 3 : 4) {
    const auto allFollow = [&] {
        return std::all_of(run.comparisons.begin(), run.comparisons.end(),
                           [&](const Comparison& comparison) { return comparesAlike(comparison); }) &&
               std::all_of(run.steps.begin(), run.steps.end(),
                           [&](const RunStep& step) { return approximates_ || follows(step, run.touching); });
    };
    // With every digit shown, each line is just what the program worked out.
    while (!run.neverRounded && decimals_ < kEveryDigit && !allFollow()) ++decimals_;
}

double NumberStyle::shown(double value) const {
    return value == std::floor(value) ? value : parseNumber((*this)(value)).value_or(value);
}

bool NumberStyle::isRounded(const Value& value) const {
    constexpr double kDust = 1e-12;
    if (!value.parts) return std::abs(shown(value.number) - value.number) > std::abs(value.number) * kDust;
    return std::any_of(value.parts->begin(), value.parts->end(), [&](const Value& part) { return isRounded(part); });
}

bool NumberStyle::isApproximate(const RunStep& step) const {
    const auto isShownRounded = [&](const Operand& operand) {
        return !operand.node->type->holdsAList() && isRounded(operand.value);
    };
    return approximates_ &&
           (isRounded(step.result) || std::any_of(step.operands.begin(), step.operands.end(), isShownRounded));
}

bool NumberStyle::comparesAlike(const Comparison& comparison) const {
    if (std::abs(comparison.left - comparison.right) > 1) return true;
    return (shown(comparison.left) <=> shown(comparison.right)) == (comparison.left <=> comparison.right);
}

bool NumberStyle::follows(const RunStep& step, Touching touching) const {
    if (step.operands.empty()) return true;
    std::vector<Operand> asShown = step.operands;
    for (Operand& operand : asShown) operand.value.number = shown(operand.value.number);

    const Statement& statement = *step.statement;
    if (statement.check && statement.value->followsTheRule()) {
        const auto gapWith = [&](const std::vector<Operand>& operands) {
            const std::vector<Expr>& sides = statement.value->operands;
            return gapText(rework(sides[1], operands, touching).number - rework(sides[0], operands, touching).number);
        };
        if (gapWith(asShown) != gapWith(step.operands)) return false;
    }
    const Value reworked = rework(statement.value, asShown, touching);
    // By value, because 0.00001 and 1e-05 are written differently.
    if (statement.resultType().isNumeric()) return shown(reworked.number) == shown(step.result.number);
    return (*this)(TypedValue(statement.resultType(), reworked)) ==
           (*this)(TypedValue(statement.resultType(), step.result));
}

std::string NumberStyle::operator()(double value) const {
    if (std::isinf(value)) return value < 0 ? "-∞" : "∞";
    return decimals_ >= kEveryDigit ? exactNumber(value) : roundedNumber(value, decimals_);
}

std::string NumberStyle::operator()(const TypedValue& value) const {
    if (value.type().isNumeric()) return (*this)(value.number());
    if (!value.type().hasParts()) return value.flag() ? "true" : "false";
    std::string text = "(";
    for (size_t index = 0; index < value.size(); ++index)
        text.append(index > 0 ? ", " : "").append((*this)(value.at(index)));
    return text + ")";
}

std::string gapText(double gap) {
    return roundedNumber(gap, 4);
}

}  // namespace hitbox
