#include "base/plural_rule.h"

#include <algorithm>
#include <array>

#include "base/input_error.h"
#include "base/message.h"
#include "base/text.h"

namespace hitbox {
namespace {

constexpr size_t kMostPluralForms = 9;
constexpr size_t kLongestPluralRule = 400;

struct PluralOperator {
    std::string_view sign;
    int rank;
    size_t (*apply)(size_t, size_t);
};

/// A sign comes before any that it starts with.
constexpr auto kPluralOperators = std::to_array<PluralOperator>({
    {"||", 1, [](size_t a, size_t b) -> size_t { return a != 0 || b != 0; }},
    {"&&", 2, [](size_t a, size_t b) -> size_t { return a != 0 && b != 0; }},
    {"==", 3, [](size_t a, size_t b) -> size_t { return a == b; }},
    {"!=", 3, [](size_t a, size_t b) -> size_t { return a != b; }},
    {"<=", 4, [](size_t a, size_t b) -> size_t { return a <= b; }},
    {">=", 4, [](size_t a, size_t b) -> size_t { return a >= b; }},
    {"<", 4, [](size_t a, size_t b) -> size_t { return a < b; }},
    {">", 4, [](size_t a, size_t b) -> size_t { return a > b; }},
    {"+", 5, [](size_t a, size_t b) { return a + b; }},
    {"-", 5, [](size_t a, size_t b) { return a - b; }},
    {"*", 6, [](size_t a, size_t b) { return a * b; }},
    {"/", 6, [](size_t a, size_t b) { return b == 0 ? 0 : a / b; }},
    {"%", 6, [](size_t a, size_t b) { return b == 0 ? 0 : a % b; }},
});

[[noreturn]] void refusePluralRule() {
    throw InputError(tr("cannot read Plural-Forms; for English it is {}", "nplurals=2; plural=(n != 1);"));
}

/// Works out an expression of C in n, written without spaces. Every part is read, whatever n is.
class PluralExpression {
public:
    PluralExpression(std::string_view text, size_t count) : rest_(text), count_(count) {}

    size_t whole() {
        const size_t value = conditional();
        if (!rest_.empty()) refusePluralRule();
        return value;
    }

private:
    bool take(std::string_view sign) {
        if (!rest_.starts_with(sign)) return false;
        rest_.remove_prefix(sign.size());
        return true;
    }

    size_t conditional() {
        const size_t condition = operation(1);
        if (!take("?")) return condition;
        const size_t ifSo = conditional();
        if (!take(":")) refusePluralRule();
        const size_t ifNot = conditional();
        return condition != 0 ? ifSo : ifNot;
    }

    size_t operation(int lowestRank) {
        for (size_t value = operand();;) {
            const auto* next = std::find_if(kPluralOperators.begin(), kPluralOperators.end(),
                                            [&](const PluralOperator& each) { return rest_.starts_with(each.sign); });
            if (next == kPluralOperators.end() || next->rank < lowestRank) return value;
            take(next->sign);
            value = next->apply(value, operation(next->rank + 1));
        }
    }

    size_t operand() {
        if (take("n")) return count_;
        if (take("!")) return operand() == 0 ? 1 : 0;
        if (take("(")) {
            const size_t inside = conditional();
            if (!take(")")) refusePluralRule();
            return inside;
        }
        const std::string_view digits = rest_.substr(0, rest_.find_first_not_of("0123456789"));
        if (digits.empty()) refusePluralRule();
        take(digits);
        size_t number = 0;
        for (const char digit : digits) number = number * 10 + static_cast<size_t>(digit - '0');
        return number;
    }

    std::string_view rest_;
    size_t count_;
};

}  // namespace

PluralRule::PluralRule(std::string_view header) : forms_(0) {
    expression_.clear();
    if (header.size() > kLongestPluralRule) refusePluralRule();
    const std::string packed = replaced(replaced(lowerCase(header), " ", ""), "\t", "");
    for (const std::string_view part : split(packed, ';')) {
        const std::string_view value = part.substr(part.find('=') + 1);
        if (part.starts_with("nplurals=")) forms_ = PluralExpression(value, 0).whole();
        if (part.starts_with("plural=")) expression_ = value;
    }
    if (forms_ == 0 || forms_ > kMostPluralForms) refusePluralRule();
    PluralExpression(expression_, 0).whole();
}

size_t PluralRule::formFor(size_t count) const {
    return std::min(PluralExpression(expression_, count).whole(), forms_ - 1);
}

}  // namespace hitbox
