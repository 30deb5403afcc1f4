#include "pairs/number_task.h"

#include "base/number.h"

namespace hitbox {

bool NumberTask::areAlike(const Numbers& one, const Numbers& other) const {
    const Numbers first = meaningOf(one);
    const Numbers second = meaningOf(other);
    return std::equal(first.begin(), first.end(), second.begin(), second.end(),
                      [](double a, double b) { return std::abs(a - b) <= kNumberTolerance; });
}

bool NumberTask::isRight(const MovingPair& moving, const Numbers& answer) const {
    const std::vector<Numbers> right = rightAnswers(moving);
    return std::any_of(right.begin(), right.end(), [&](const Numbers& one) { return areAlike(one, answer); });
}

std::string numbersText(const Numbers& numbers, std::string_view none, int decimals) {
    const auto textOf = [&](double value) -> std::string {
        if (std::isnan(value)) return "NaN";
        if (std::isinf(value)) return value > 0 ? "Infinity" : "-Infinity";
        // Rounding's dust is not worth showing.
        return roundedNumber(std::abs(value) < 1e-9 ? 0 : value, decimals);
    };
    if (numbers.empty()) return std::string(none);
    if (numbers.size() == 1) return textOf(numbers.front());
    return fmt::format("({}, {})", textOf(numbers[0]), textOf(numbers[1]));
}

GivenArgument givenRect(std::string_view name, const Shape& rect) {
    const Bounds box = bounds(rect);
    return {name, "rect", {{"x", box.left}, {"y", box.top}, {"width", box.width()}, {"height", box.height()}}};
}

const Mistake* findResponseMistake(std::string_view id) {
    for (const Mistake& mistake : responseMistakes()) {
        if (mistake.id == id) return &mistake;
    }
    return nullptr;
}

}  // namespace hitbox
