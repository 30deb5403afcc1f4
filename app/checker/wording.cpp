#include "checker/wording.h"

#include <fmt/core.h>

#include "base/number.h"
#include "base/text.h"

namespace hitbox {
namespace {

std::string asObjectLiteral(const Shape& shape, bool origins) {
    std::string text;
    for (const ShapeMember field : fieldsOf(shape.kind, origins)) {
        text += fmt::format("{}{}: {}", text.empty() ? "{" : ", ", nameOfField(field), exactNumber(shape.*field));
    }
    return text + "}";
}

}  // namespace

std::string withThousands(size_t count) {
    return count < 1000 ? std::to_string(count) : fmt::format("{},{:03}", withThousands(count / 1000), count % 1000);
}

std::string describePair(const ShapePair& pair, const CodeTask& task) {
    const bool alike = pair.a.kind == pair.b.kind;
    return fmt::format("{} = {} and {} = {}", alike ? "a" : nameOf(pair.a.kind), asObjectLiteral(pair.a, task.origins),
                       alike ? "b" : nameOf(pair.b.kind), asObjectLiteral(pair.b, task.origins));
}

std::string describeDisagreement(const Counterexample& example, const CodeTask& task, std::string_view function) {
    const bool isPoint = example.pair.a.kind == ShapeKind::Point;
    std::string truth = example.expected ? "they overlap" : "they are apart";
    if (isPoint) truth = example.expected ? "the point is inside" : "the point is outside";
    if (contactOf(example.pair) == Contact::Touching) {
        truth = fmt::format("they touch exactly, and here touching must be a {}", example.expected ? "hit" : "miss");
    }
    return fmt::format("{} says {} for {}, but {}.", function, example.got ? "hit" : "miss",
                       describePair(example.pair, task), truth);
}

std::string describeAbsentField(std::string_view field, const CodeTask& task) {
    const size_t dot = field.find('.');
    const auto kind = static_cast<ShapeKind>(indexOfName(field.substr(0, dot), kShapeKindNames).value_or(0));
    const auto fields = fieldsOf(kind, task.origins);
    std::string present;
    for (size_t index = 0; index < fields.size(); ++index) {
        present.append(index == 0                   ? ""
                       : index + 1 == fields.size() ? " and "
                                                    : ", ")
            .append(nameOfField(fields[index]));
    }
    return fmt::format("It reads the field {}, but a {} here has {}.", inQuotes(field.substr(dot + 1)),
                       kind == ShapeKind::Rect ? "rectangle" : nameOf(kind), present);
}

}  // namespace hitbox
