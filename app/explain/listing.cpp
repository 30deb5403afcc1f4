#include "explain/listing.h"

#include <fmt/core.h>

#include "base/text.h"
#include "explain/wording.h"

namespace hitbox {
namespace {

/// A statement that reads alike in all three languages. With no name, it is a check or the final answer.
struct Statement {
    std::string name;
    std::string expression;
    Quantity quantity = Quantity::None;
};

struct Parameter {
    std::string_view type;
    std::string_view name;
};

struct Function {
    std::string_view type;
    std::string_view name;
    std::vector<Parameter> parameters;
    std::vector<Statement> body;
};

void addChecks(Function& function, TestKind test, std::string_view op) {
    for (size_t check = 0; check < 4; ++check) {
        const auto sides = checkOperands(test, check);
        function.body.push_back({"", fmt::format("{} {} {}", sides[0], op, sides[1]),
                                 static_cast<Quantity>(static_cast<size_t>(Quantity::Check1) + check)});
    }
    function.body.push_back({"", "true", Quantity::Survivor});
}

void addComparison(Function& function, TestKind test, std::string_view op) {
    std::vector<Statement>& body = function.body;
    body.push_back({"d2", "dx * dx + dy * dy", Quantity::DistanceSquared});
    if (test == TestKind::CircleCircle) body.push_back({"reach", "a.radius + b.radius", Quantity::Reach});
    body.push_back({"r2", test == TestKind::CircleCircle ? "reach * reach" : "circle.radius * circle.radius",
                    Quantity::RadiusSquared});
    body.push_back({"", fmt::format("d2 {} r2", op), Quantity::Comparison});
}

Function opening(TestKind test) {
    using Q = Quantity;
    switch (test) {
        case TestKind::RectRect:
            return {"bool",
                    "rectsCollide",
                    {{"Rect", "rectA"}, {"Rect", "rectB"}},
                    {{"a", "edges(rectA)"}, {"b", "edges(rectB)"}}};
        case TestKind::PointRect:
            return {"bool", "pointInRect", {{"Point", "p"}, {"Rect", "rect"}}, {{"box", "edges(rect)"}}};
        case TestKind::CircleRect:
            return {"bool",
                    "circleHitsRect",
                    {{"Circle", "circle"}, {"Rect", "rect"}},
                    {{"box", "edges(rect)"},
                     {"cx", "circle.x - circle.origin_x", Q::FirstX},
                     {"cy", "circle.y - circle.origin_y", Q::FirstY},
                     {"nx", "clamp(cx, box.left, box.right)", Q::NearX},
                     {"ny", "clamp(cy, box.top, box.bottom)", Q::NearY},
                     {"dx", "cx - nx", Q::Dx},
                     {"dy", "cy - ny", Q::Dy}}};
        case TestKind::CircleCircle:
            return {"bool",
                    "circlesCollide",
                    {{"Circle", "a"}, {"Circle", "b"}},
                    {{"ax", "a.x - a.origin_x", Q::FirstX},
                     {"ay", "a.y - a.origin_y", Q::FirstY},
                     {"bx", "b.x - b.origin_x", Q::SecondX},
                     {"by", "b.y - b.origin_y", Q::SecondY},
                     {"dx", "ax - bx", Q::Dx},
                     {"dy", "ay - by", Q::Dy}}};
        case TestKind::PointCircle: break;
    }
    return {"bool",
            "pointInCircle",
            {{"Point", "p"}, {"Circle", "circle"}},
            {{"cx", "circle.x - circle.origin_x", Q::SecondX},
             {"cy", "circle.y - circle.origin_y", Q::SecondY},
             {"dx", "p.x - cx", Q::Dx},
             {"dy", "p.y - cy", Q::Dy}}};
}

Function edgesFunction(Language language) {
    constexpr std::array<std::string_view, 3> kResults{"{ left, top, right, bottom }",
                                                       "Edges(left, top, right, bottom)", "{left, top, right, bottom}"};
    return {"Edges",
            "edges",
            {{"Rect", "shape"}},
            {{"left", "shape.x - shape.origin_x", Quantity::Left},
             {"top", "shape.y - shape.origin_y", Quantity::Top},
             {"right", "left + shape.width", Quantity::Right},
             {"bottom", "top + shape.height", Quantity::Bottom},
             {"", std::string(kResults[static_cast<size_t>(language)])}}};
}

Function clampFunction(Language language) {
    constexpr std::array<std::string_view, 3> kPrefixes{"Math.", "", "std::"};
    return {"double",
            "clamp",
            {{"double", "v"}, {"double", "lo"}, {"double", "hi"}},
            {{"", fmt::format("{0}max(lo, {0}min(v, hi))", kPrefixes[static_cast<size_t>(language)])}}};
}

/// camelCase to snake_case, for Python. Only names follow a lower-case letter with a capital.
std::string snakeCase(std::string_view code) {
    std::string snake;
    for (const char letter : code) {
        const bool hump =
            letter >= 'A' && letter <= 'Z' && !snake.empty() && snake.back() >= 'a' && snake.back() <= 'z';
        snake += hump ? "_" + lowerCase({&letter, 1}) : std::string(1, letter);
    }
    return snake;
}

std::string written(const Statement& statement, Language language) {
    const bool isCheck = statement.quantity >= Quantity::Check1 && statement.quantity <= Quantity::Check4;
    const std::string& value = statement.expression;
    if (language == Language::Python) {
        if (isCheck) return fmt::format("    if {}: return False", value);
        if (statement.name.empty()) return "    return " + replaced(value, "true", "True");
        return snakeCase(fmt::format("    {} = {}", statement.name, value));
    }
    if (isCheck) return fmt::format("  if ({}) return false;", value);
    if (statement.name.empty()) return fmt::format("  return {};", value);
    return fmt::format("  {} {} = {};", language == Language::Cpp ? "auto" : "const", statement.name, value);
}

void write(const Function& function, Language language, std::vector<SourceLine>& lines) {
    std::string signature = std::string(function.name) + "(";
    for (const Parameter& parameter : function.parameters) {
        if (signature.back() != '(') signature += ", ";
        if (language == Language::Cpp) signature.append(parameter.type).append(" ");
        signature += parameter.name;
    }
    if (!lines.empty()) lines.emplace_back();
    switch (language) {
        case Language::JavaScript: lines.push_back({fmt::format("function {}) {{", signature)}); break;
        case Language::Python: lines.push_back({fmt::format("def {}):", snakeCase(signature))}); break;
        case Language::Cpp: lines.push_back({fmt::format("{} {}) {{", function.type, signature)}); break;
    }
    for (const Statement& statement : function.body)
        lines.push_back({written(statement, language), statement.quantity});
    if (language != Language::Python) lines.push_back({"}"});
}

std::vector<SourceLine> cppTypes(TestKind test, bool withRect) {
    std::vector<SourceLine> lines;
    if (test == TestKind::CircleRect) lines = {{"#include <algorithm>"}, {}};
    if (test == TestKind::PointRect || test == TestKind::PointCircle)
        lines.push_back({"struct Point { double x, y; };"});
    if (!usesChecks(test)) lines.push_back({"struct Circle { double x, y, radius, origin_x, origin_y; };"});
    if (withRect) {
        lines.push_back({"struct Rect { double x, y, width, height, origin_x, origin_y; };"});
        lines.push_back({"struct Edges { double left, top, right, bottom; };"});
    }
    return lines;
}

}  // namespace

std::vector<SourceLine> sourceLines(TestKind test, Touching touching, Language language) {
    std::vector<Function> functions{opening(test)};
    (usesChecks(test) ? addChecks : addComparison)(functions.front(), test, comparisonOperator(test, touching));
    const bool withRect = usesChecks(test) || test == TestKind::CircleRect;
    if (withRect) functions.push_back(edgesFunction(language));
    if (test == TestKind::CircleRect) functions.push_back(clampFunction(language));

    std::vector<SourceLine> lines;
    if (language == Language::Cpp) {
        lines = cppTypes(test, withRect);
        std::reverse(functions.begin(), functions.end());
    }
    if (language == Language::Python && withRect) {
        lines = {{"from collections import namedtuple"}, {R"(Edges = namedtuple("Edges", "left top right bottom"))"}};
    }
    for (const Function& function : functions) write(function, language, lines);
    return lines;
}

std::string sourceText(TestKind test, Touching touching, Language language) {
    std::string text;
    for (const SourceLine& line : sourceLines(test, touching, language)) text += line.code + "\n";
    return text;
}

Owner ownerOfName(TestKind test, std::string_view name) {
    if (name == "circle") return test == TestKind::CircleRect ? Owner::First : Owner::Second;
    if (name == "a" || name == "rectA" || name == "rect_a" || name == "p") return Owner::First;
    if (name == "b" || name == "rectB" || name == "rect_b" || name == "rect" || name == "box") return Owner::Second;
    return Owner::Neither;
}

}  // namespace hitbox
