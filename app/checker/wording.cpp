#include "checker/wording.h"

#include <fmt/core.h>

#include "base/message.h"
#include "base/number.h"
#include "base/text.h"
#include "checker/pair_encoding.h"

namespace hitbox {
namespace {

std::string asObjectLiteral(const Shape& written, const CodeTask& task, std::optional<Convention> convention) {
    std::string text;
    if (takesCorners(written)) {
        for (const Vec2 corner : cornersOf(written))
            text += fmt::format("{}({}, {})", text.empty() ? "[" : ", ", exactNumber(corner.x), exactNumber(corner.y));
        return text + "]";
    }
    for (const GivenNumber& number : givenNumbers(written, task, convention)) {
        text += fmt::format("{}{}: {}", text.empty() ? "{" : ", ", number.key, exactNumber(number.value));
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
    if (!example.got && !hasSize(example.pair.a) && !takesCorners(example.pair.a))
        return msg("{} says miss for {}, but they meet.");
    return example.got ? msg("{} says hit for {}, but they are apart.") : msg("{} says miss for {}, but they overlap.");
}

}  // namespace

std::string withThousands(size_t count) {
    return groupedNumber(static_cast<double>(count));
}

std::string allOf(std::span<const std::string> names) {
    if (names.size() < 2) return names.empty() ? "" : names.front();
    std::string others = names.front();
    for (const std::string& name : names.subspan(1, names.size() - 2)) others += ", " + name;
    return tr("{} and {}", others, names.back());
}

std::array<std::string, 2> argumentNames(const ShapePair& pair) {
    if (areSameKind(pair.a, pair.b)) return {"a", "b"};
    return {std::string(givenKind(pair.a)), std::string(givenKind(pair.b))};
}

std::string describePair(const ShapePair& pair, const CodeTask& task, const Reading& reading) {
    const ShapePair written = writtenFor(reading, pair);
    const std::array<std::string, 2> names = argumentNames(pair);
    return tr("{} = {} and {} = {}", names[0], asObjectLiteral(written.a, task, reading.convention), names[1],
              asObjectLiteral(written.b, task, reading.convention));
}

std::string describeDisagreement(const Counterexample& example, const Call& call) {
    return tr(disagreement(example), call.function, describePair(example.pair, *call.task, call.reading));
}

std::string describeMissingName(const ThrownError& thrown, std::string_view function) {
    if (thrown.missingFrom.empty()) {
        return tr("{} needs {}, which is not defined. Check its spelling, or add the code that defines it.", function,
                  thrown.missingName);
    }
    return tr("{} needs {} from {}, which was not found. Put that file beside this one, or paste the helper in.",
              function, thrown.missingName, thrown.missingFrom);
}

std::string describeAbsentField(std::string_view field, const CodeTask& task) {
    const size_t dot = field.find('.');
    const Shape& kind = field.substr(0, dot) == givenKind(task.example.a) ? task.example.a : task.example.b;
    std::vector<std::string> present;
    for (const ShapeField& given : givenFields(kind, task.origins)) present.emplace_back(given.key);
    if (takesCorners(kind)) present = {"corners"};
    if (std::find(present.begin(), present.end(), field.substr(dot + 1)) != present.end())
        return tr("It reads the field {}, which its class never sets.", inQuotes(field.substr(dot + 1)));
    return tr(sentencesOf(kind).absentField, inQuotes(field.substr(dot + 1)), allOf(present));
}

}  // namespace hitbox
