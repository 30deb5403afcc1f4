#include "checker/wording.h"

#include <fmt/core.h>

#include "base/message.h"
#include "base/number.h"
#include "base/text.h"

namespace hitbox {
namespace {

std::string asObjectLiteral(const Shape& shape, bool origins) {
    std::string text;
    for (const ShapeField& field : givenFields(shape, origins)) {
        text += fmt::format("{}{}: {}", text.empty() ? "{" : ", ", field.key, exactNumber(numberIn(shape, field)));
    }
    return text + "}";
}

Message disagreement(const Counterexample& example) {
    if (contactOf(example.pair) == Contact::Touching) {
        return example.got ? msg("{} says hit for {}, but they touch exactly, and here touching must be a miss.")
                           : msg("{} says miss for {}, but they touch exactly, and here touching must be a hit.");
    }
    if (isRound(example.pair.a) && radiusOf(example.pair.a) == 0) {
        return example.got ? msg("{} says hit for {}, but the point is outside.")
                           : msg("{} says miss for {}, but the point is inside.");
    }
    return example.got ? msg("{} says hit for {}, but they are apart.") : msg("{} says miss for {}, but they overlap.");
}

}  // namespace

std::string withThousands(size_t count) {
    return count < 1000 ? std::to_string(count) : fmt::format("{},{:03}", withThousands(count / 1000), count % 1000);
}

std::string allOf(std::span<const std::string> names) {
    if (names.size() < 2) return names.empty() ? "" : names.front();
    std::string others = names.front();
    for (const std::string& name : names.subspan(1, names.size() - 2)) others += ", " + name;
    return tr("{} and {}", others, names.back());
}

std::string describePair(const ShapePair& pair, const CodeTask& task) {
    const bool alike = areSameKind(pair.a, pair.b);
    return tr("{} = {} and {} = {}", alike ? "a" : namesOf(pair.a).id, asObjectLiteral(pair.a, task.origins),
              alike ? "b" : namesOf(pair.b).id, asObjectLiteral(pair.b, task.origins));
}

std::string describeDisagreement(const Counterexample& example, const CodeTask& task, std::string_view function) {
    return tr(disagreement(example), function, describePair(example.pair, task));
}

std::string describeAbsentField(std::string_view field, const CodeTask& task) {
    const size_t dot = field.find('.');
    const Shape& kind = blankShapes()[indexOfName(field.substr(0, dot), kindIds()).value_or(0)];
    std::vector<std::string> present;
    for (const ShapeField& given : givenFields(kind, task.origins)) present.emplace_back(given.key);
    return tr(sentencesOf(kind).absentField, inQuotes(field.substr(dot + 1)), allOf(present));
}

}  // namespace hitbox
