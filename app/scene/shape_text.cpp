#include "scene/shape_text.h"

#include <fmt/core.h>

#include "base/input_error.h"
#include "base/number.h"
#include "base/text.h"
#include "base/unicode.h"
#include "scene/shape_fields.h"

namespace hitbox {
namespace {

constexpr std::array<std::string_view, 3> kShapeForms{"point:x,y", "circle:x,y,r[,origin_x,origin_y]",
                                                      "rect:x,y,w,h[,origin_x,origin_y]"};

Shape parseUnnamed(std::string_view text) {
    const size_t colon = text.find(':');
    if (colon == std::string_view::npos) {
        throw InputError(fmt::format("write {}, {} or {}", kShapeForms[2], kShapeForms[1], kShapeForms[0]));
    }
    const auto kind = indexOfName(text.substr(0, colon), kShapeKindNames);
    if (!kind) throw InputError(unknownName("shape", text.substr(0, colon), kShapeKindNames));

    Shape shape{static_cast<ShapeKind>(*kind)};
    const std::span<const ShapeField> fields = fieldsOf(shape.kind);
    const std::string_view list = trimmed(text.substr(colon + 1));
    const std::vector<std::string_view> numbers = split(list, ',');
    const bool withoutOrigin = shape.kind != ShapeKind::Point && numbers.size() + 2 == fields.size();
    if (numbers.size() != fields.size() && !withoutOrigin) {
        throw InputError(
            fmt::format("found {}; write {}", counted(list.empty() ? 0 : numbers.size(), "value"), kShapeForms[*kind]));
    }
    for (size_t index = 0; index < numbers.size(); ++index) {
        shape.*fields[index].value = parseCoordinate(numbers[index], fields[index].key);
    }
    if (const std::string fault = sizeFault(shape); !fault.empty()) throw InputError(fault);
    return shape;
}

std::string shellWord(const std::string& word) {
    const bool plain =
        word.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_=:,.+-") ==
        std::string::npos;
    // A leading space keeps a name that starts with a dash from reading as an option; names are trimmed.
    return plain && word[0] != '-' ? word : (word[0] == '-' ? "' " : "'") + replaced(word, "'", "'\\''") + "'";
}

}  // namespace

double parseCoordinate(std::string_view text, std::string_view what) {
    const auto value = parseNumber(text);
    if (!value) throw InputError(fmt::format("{} must be a finite number, not {}", what, inQuotes(trimmed(text))));
    if (std::abs(*value) > kMaxCoordinate) {
        throw InputError(fmt::format("{} is {}, beyond the limit of ±1,000,000", what, exactNumber(*value)));
    }
    return *value;
}

Vec2 parseVector(std::string_view text, std::string_view what) {
    const std::vector<std::string_view> parts = split(text, ',');
    if (parts.size() != 2)
        throw InputError(fmt::format("{} takes two numbers, such as 0,10; not {}", what, inQuotes(text)));
    return {parseCoordinate(parts[0], what), parseCoordinate(parts[1], what)};
}

std::string sizeFault(const Shape& shape) {
    if (shape.width >= 0 && shape.height >= 0 && shape.radius >= 0) return "";
    Shape same = moved(shape, {std::min(shape.width, 0.0), std::min(shape.height, 0.0)});
    same.width = std::abs(shape.width);
    same.height = std::abs(shape.height);
    same.radius = std::abs(shape.radius);
    if (shape.radius < 0) return fmt::format("a radius cannot be negative; did you mean {}?", shapeText(same));
    return fmt::format("a {} cannot be negative; the same box is {}", shape.width < 0 ? "width" : "height",
                       shapeText(same));
}

std::string nameFault(std::string_view name) {
    if (codePointCount(name) > kMaxNameLength)
        return fmt::format("a name may have {} characters at most", kMaxNameLength);
    return oneLine(name) == name ? "" : "a name must be one line of UTF-8 text";
}

SceneShape parseShape(std::string_view text) {
    try {
        const size_t equals = text.rfind('=', text.rfind(':'));
        if (equals == std::string_view::npos) return {parseUnnamed(text)};
        const std::string name(trimmed(text.substr(0, equals)));
        if (const std::string fault = nameFault(name); !fault.empty()) throw InputError(fault);
        return {parseUnnamed(text.substr(equals + 1)), name};
    } catch (const InputError& error) {
        throw InputError(fmt::format("shape {}: {}", inQuotes(text), error.what()));
    }
}

std::string shapeText(const Shape& shape) {
    std::string text(nameOf(shape.kind));
    for (const ShapeField& field : fieldsOf(shape.kind)) {
        if (field.role == ShapeField::Role::Origin && origin(shape) == Vec2{}) break;
        text += (field.key == "x" ? ":" : ",") + exactNumber(shape.*field.value);
    }
    return text;
}

std::string shapeText(const SceneShape& entry) {
    return (entry.name.empty() ? "" : entry.name + "=") + shapeText(entry.shape);
}

std::string commandFor(const Scene& scene) {
    std::string command = "hitbox";
    for (const SceneShape& entry : scene.shapes) command += " " + shellWord(shapeText(entry));
    if (scene.a != 0 || scene.b != 1) command += fmt::format(" --pair {},{}", scene.a + 1, scene.b + 1);
    if (scene.touching) command += fmt::format(" --touching {}", nameOf(*scene.touching));
    if (const auto& motion = scene.motion) {
        command += fmt::format(" --move={},{}", exactNumber(motion->velocity.x), exactNumber(motion->velocity.y));
        if (motion->framesPerSecond != kTicksPerSecond) command += " --fps " + exactNumber(motion->framesPerSecond);
        if (motion->longFrame) command += " --long-frame";
        if (scene.cure != Cure::None) command += fmt::format(" --cure {}", nameOf(scene.cure));
    }
    if (const Mistake* method = scene.compared()) command += fmt::format(" --compare {}", method->id);
    return command;
}

}  // namespace hitbox
