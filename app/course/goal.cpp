#include "course/goal.h"

#include "base/message.h"
#include "base/number.h"
#include "base/text.h"
#include "base/typography.h"
#include "course/facts.h"

namespace hitbox {
namespace {

constexpr std::array<std::string_view, 6> kRelationSigns{"==", "!=", "<", "<=", ">", ">="};

const Fact& needFact(const TomlField& field, const Facts& facts, std::string_view name) {
    const Fact* fact = findFact(facts, asValueName(name));
    if (!fact) field.fail(unknownFact(facts, name));
    return *fact;
}

std::string_view withoutQuotes(std::string_view word) {
    const bool quoted =
        word.size() >= 2 && word.front() == word.back() && (word.front() == '"' || word.front() == '\'');
    return quoted ? word.substr(1, word.size() - 2) : word;
}

std::string withPlainSigns(std::string_view text) {
    return replaced(replaced(replaced(withPlainPunctuation(text), "≤", "<="), "≥", ">="), "≠", "!=");
}

/// A word in a goal matches a shape's name however either was typed.
decltype(Fact::value) comparable(const decltype(Fact::value)& value) {
    if (const auto* word = std::get_if<std::string>(&value)) return comparableName(*word);
    return value;
}

Condition readCondition(const TomlField& field, std::string_view text, const Facts& facts) {
    const size_t sign = text.find_first_of("=!<>");
    if (sign == std::string_view::npos) {
        const bool negated = text.starts_with("not ");
        const std::string_view name = trimmed(text.substr(negated ? 4 : 0));
        if (words(name).size() != 1)
            field.fail(tr(R"({} is not a condition; write one such as "not hit" or "d2 == 25")", inQuotes(text)));
        const Fact& fact = needFact(field, facts, name);
        if (!std::holds_alternative<bool>(fact.value))
            field.fail(tr("{} is not true or false; compare it with something", inQuotes(name)));
        return {fact.name, Condition::Relation::Equal, !negated};
    }
    const size_t afterSign = std::min(text.find_first_not_of("=!<>", sign), text.size());
    const std::string_view written = text.substr(sign, afterSign - sign);
    const auto relation = indexOfName(written, kRelationSigns);
    if (!relation) field.fail(withNameAdvice(tr("unknown comparison {}", inQuotes(written)), written, kRelationSigns));
    const Fact& fact = needFact(field, facts, trimmed(text.substr(0, sign)));
    const std::string right(trimmed(text.substr(afterSign)));
    Condition condition{fact.name, static_cast<Condition::Relation>(*relation)};
    if (std::holds_alternative<std::string>(fact.value)) {
        condition.value = std::string(withoutQuotes(right));
    } else if (const auto number = parseTypedNumber(right)) {
        condition.value = *number;
    } else if (right == "true" || right == "false") {
        condition.value = right == "true";
    } else if (right.find_first_of("-.0123456789") == 0) {
        field.fail(whyNotANumber(right));
    } else {
        condition.value = needFact(field, facts, right).value;
        condition.otherFact = asValueName(right);
    }
    const bool ordersWords =
        condition.relation > Condition::Relation::Unequal && !std::holds_alternative<double>(fact.value);
    if (condition.value.index() != fact.value.index() || ordersWords)
        field.fail(tr("{} compares values that cannot be compared", inQuotes(text)));
    return condition;
}

bool holds(const Condition& condition, const Facts& facts) {
    const Fact* fact = findFact(facts, condition.fact);
    const Fact* other = findFact(facts, condition.otherFact);
    if (!fact) return false;
    const auto left = comparable(fact->value);
    const auto right = comparable(other ? other->value : condition.value);
    const std::array outcomes{left == right, left != right, left<right, left <= right, left> right, left >= right};
    return outcomes[static_cast<size_t>(condition.relation)];
}

}  // namespace

Goal readGoal(const TomlField& field, const Facts& facts) {
    Goal goal;
    for (const TomlField& item : field.items()) {
        const std::string joined = replaced(lowerCase(withPlainSigns(oneLine(item.text()))), " and ", "\n");
        for (const std::string_view text : split(joined, '\n'))
            goal.push_back(readCondition(item, trimmed(text), facts));
    }
    if (goal.empty()) field.fail(tr("the goal has no conditions"));
    return goal;
}

bool isMet(const Goal& goal, const Facts& facts) {
    return std::all_of(goal.begin(), goal.end(), [&](const Condition& condition) { return holds(condition, facts); });
}

}  // namespace hitbox
