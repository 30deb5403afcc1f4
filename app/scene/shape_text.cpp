#include "scene/shape_text.h"

#include <fmt/core.h>

#include "base/input_error.h"
#include "base/message.h"
#include "base/number.h"
#include "base/shell_word.h"
#include "base/text.h"
#include "base/typography.h"
#include "base/unicode.h"
#include "scene/world_file.h"
#include "shapes/shape.h"

namespace hitbox {
namespace {

std::string howToWriteAShape() {
    std::vector<std::string_view> forms;
    for (const std::span<const Shape> kinds : {firstKinds(), laterKinds()}) {
        for (const Shape& kind : kinds) forms.push_back(namesOf(kind).form);
    }
    const std::string_view last = forms.back();
    forms.pop_back();
    return tr("write {} or {}", fmt::to_string(fmt::join(forms, ", ")), last);
}

/// Where decimals are written with a comma, lists are written with semicolons: "1,5;2".
std::vector<std::string_view> numbersIn(std::string_view list) {
    if (trimmed(list).empty()) return {};
    return split(list, list.find(';') == std::string_view::npos ? ',' : ';');
}

std::string decimalCommaAdvice(std::string_view list, size_t count, size_t fewest) {
    const bool commasMayBeDecimal = count > fewest && list.find_first_of(".;") == std::string_view::npos;
    return commasMayBeDecimal ? tr("a comma separates two values, so write decimals with a point") : "";
}

std::string wrongCountOfValues(std::string_view list, size_t count, std::string_view form, size_t fewest) {
    const std::string complaint = trn("found {} value; write {}", "found {} values; write {}", count, form);
    // Two shapes that a no-break space has made into one word.
    if (list.find(':') != std::string_view::npos) return withAdvice(complaint, typographyAdvice(list));
    return withAdvice(complaint, decimalCommaAdvice(list, count, fewest));
}

/// Corners are often written in pairs, with spaces between them: "0,0 4,0 0,3".
std::vector<std::string_view> cornerNumbersIn(std::string_view list) {
    std::vector<std::string_view> numbers;
    for (const std::string_view item : numbersIn(list)) {
        const std::vector<std::string_view> parts = words(item);
        const bool isPairBreak = parts.size() == 2 && numbers.size() % 2 == 1 && parseNumber(parts[0]);
        if (isPairBreak) {
            numbers.insert(numbers.end(), parts.begin(), parts.end());
        } else {
            numbers.push_back(item);
        }
    }
    return numbers;
}

void readAngle(Shape& shape, std::string_view text) {
    const ShapeField& last = settableFields(shape).back();
    if (last.role != ShapeField::Role::Angle)
        throw InputError(tr("only a rect takes an angle after '@'; write {}", namesOf(shape).form));
    constexpr std::string_view kDegreeSign = "°";
    text = trimmed(text);
    if (text.ends_with(kDegreeSign)) text.remove_suffix(kDegreeSign.size());
    numberIn(shape, last) = parseCoordinate(text, last.key);
}

Shape parseUnnamed(std::string_view text) {
    const size_t colon = text.find(':');
    if (colon == std::string_view::npos) throw InputError(withAdvice(howToWriteAShape(), typographyAdvice(text)));
    const std::string_view word = text.substr(0, colon);
    const auto kind = indexOfName(word, kindIds());
    if (!kind) throw InputError(withNameAdvice(tr("unknown shape {}", inQuotes(word)), word, kindIds()));

    Shape shape = blankShapes()[*kind];
    std::string_view list = text.substr(colon + 1);
    if (const size_t at = list.find('@'); at != std::string_view::npos) {
        readAngle(shape, list.substr(at + 1));
        list = list.substr(0, at);
    }
    const std::vector<std::string_view> numbers = takesCorners(shape) ? cornerNumbersIn(list) : numbersIn(list);
    if (takesCorners(shape)) {
        if (const std::string fault = cornerCountFault(numbers.size()); !fault.empty()) throw InputError(fault);
        setCorners(shape, std::vector<Vec2>(numbers.size() / 2));
    }
    const std::span<const ShapeField> fields = fieldsOf(shape);
    const size_t withoutOrigin = fieldsButOrigin(shape).size();
    if (numbers.size() != withoutOrigin && numbers.size() != withoutOrigin + (hasOrigin(shape) ? 2 : 0))
        throw InputError(wrongCountOfValues(list, numbers.size(), namesOf(shape).form, withoutOrigin));
    for (size_t index = 0; index < numbers.size(); ++index) {
        numberIn(shape, fields[index]) = parseCoordinate(numbers[index], fields[index].key);
    }
    if (const std::string fault = shapeFault(shape); !fault.empty()) throw InputError(fault);
    return shape;
}

/// A leading space keeps a name that starts with a dash from reading as an option; names are trimmed.
std::string shapeWord(const std::string& text) {
    return shellWord(text.starts_with('-') ? " " + text : text);
}

}  // namespace

double parseCoordinate(std::string_view text, std::string_view what) {
    const auto value = parseTypedNumber(text);
    if (!value) {
        const std::string complaint = tr("{} must be a finite number, not {}", what, inQuotes(trimmed(text)));
        throw InputError(withAdvice(complaint, adviceOnLine(text)));
    }
    if (std::abs(*value) > kMaxCoordinate) {
        throw InputError(tr("{} is {}, beyond the limit of ±1,000,000", what, exactNumber(*value)));
    }
    return *value;
}

Vec2 parseVector(std::string_view text, std::string_view what) {
    const std::vector<std::string_view> parts = numbersIn(text);
    if (parts.size() != 2) {
        throw InputError(withAdvice(tr("{} takes two numbers, such as 0,10; not {}", what, inQuotes(text)),
                                    decimalCommaAdvice(text, parts.size(), 2)));
    }
    return {parseCoordinate(parts[0], what), parseCoordinate(parts[1], what)};
}

std::string cornerCountFault(size_t numbers) {
    if (numbers % 2 != 0)
        return trn("found {} value, but each corner takes two", "found {} values, but each corner takes two", numbers);
    if (numbers / 2 >= kFewestCorners && numbers / 2 <= kMostCorners) return "";
    return trn("found {} corner, but a polygon has {} to {} corners",
               "found {} corners, but a polygon has {} to {} corners", numbers / 2, kFewestCorners, kMostCorners);
}

std::string shapeFault(const Shape& shape) {
    for (const ShapeField& field : fieldsOf(shape)) {
        if (field.role == ShapeField::Role::Size && numberIn(shape, field) < 0)
            return tr(field.whenNegative, shapeText(withPositiveSizes(shape)));
    }
    return formFault(shape);
}

std::string nameFault(std::string_view name) {
    if (codePointCount(name) > kMaxNameLength)
        return trn("a name may have {} character at most", "a name may have {} characters at most", kMaxNameLength);
    return oneLine(name) == name ? "" : tr("a name must be one line of UTF-8 text");
}

SceneShape parseShape(std::string_view text) {
    try {
        const size_t equals = text.rfind('=', text.rfind(':'));
        if (equals == std::string_view::npos) return {parseUnnamed(text)};
        const std::string name(trimmed(text.substr(0, equals)));
        if (const std::string fault = nameFault(name); !fault.empty()) throw InputError(fault);
        return {parseUnnamed(text.substr(equals + 1)), name};
    } catch (const InputError& error) {
        throw InputError(tr("shape {}: {}", inQuotes(text), error.what()));
    }
}

std::string shapeText(const Shape& shape) {
    std::string text(namesOf(shape).id);
    for (const ShapeField& field : writtenFields(shape)) {
        const char separator = field.role == ShapeField::Role::Angle ? '@' : ',';
        text += (field.index == 0 ? ':' : separator) + exactNumber(numberIn(shape, field));
    }
    return text;
}

std::string shapeText(const SceneShape& entry) {
    return (entry.name.empty() ? "" : entry.name + "=") + shapeText(entry.shape);
}

std::string commandFor(const Scene& scene) {
    std::string command = "hitbox";
    for (const SceneShape& entry : scene.shapes) command += " " + shapeWord(shapeText(entry));
    if (scene.a != 0 || scene.b != 1) command += fmt::format(" --pair {},{}", scene.a + 1, scene.b + 1);
    if (scene.touching) command += fmt::format(" --touching {}", nameOf(*scene.touching));
    if (const auto& motion = scene.motion) {
        command += fmt::format(" --move={},{}", exactNumber(motion->velocity.x), exactNumber(motion->velocity.y));
        if (motion->framesPerSecond != kTicksPerSecond) command += " --fps " + exactNumber(motion->framesPerSecond);
        if (motion->longFrame) command += " --long-frame";
        if (scene.cure != Cure::None) command += fmt::format(" --cure {}", nameOf(scene.cure));
    }
    if (const Mistake* method = scene.compared()) command += fmt::format(" --compare {}", method->id);
    return command + worldOptions(scene);
}

}  // namespace hitbox
