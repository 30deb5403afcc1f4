#include "checker/class_report.h"

#include <fmt/core.h>

#include <map>

#include "base/message.h"
#include "base/number.h"
#include "base/shell_word.h"
#include "base/table_text.h"
#include "base/text.h"
#include "base/unicode.h"
#include "checker/advice.h"
#include "checker/wording.h"

namespace hitbox {
namespace {

constexpr std::array<std::string_view, 3> kVerdictNames{"passes", "fails", "error"};
constexpr std::array<std::string_view, 4> kRuleNames{"", "hit", "miss", "mixed"};

std::string verdictName(const CodeReport& report) {
    return std::string(kVerdictNames[static_cast<size_t>(report.verdict)]);
}

std::string ruleName(const CodeReport& report) {
    return std::string(kRuleNames[static_cast<size_t>(report.touching)]);
}

std::string hitOrMiss(bool hit) {
    return hit ? "hit" : "miss";
}

/// With what the window shows by other means: the line, and how to choose a function.
std::string terminalMessage(const CodeReport& report) {
    std::string text = report.errorLine > 0 ? tr("Line {}: {}", report.errorLine, report.message) : report.message;
    if (!report.candidates.empty()) text += " " + tr("Choose one with --function NAME.");
    if (report.rightIf) text += " " + tr("To check it so, add --assume {}.", nameOf(*report.rightIf));
    return text;
}

/// As `hitbox explain` takes it.
std::string shapeArgument(const Shape& shape) {
    std::string text(namesOf(shape).id);
    for (const ShapeField& field : writtenFields(shape)) {
        const char separator = field.role == ShapeField::Role::Angle ? '@' : ',';
        text += (field.index == 0 ? ':' : separator) + exactNumber(numberIn(shape, field));
    }
    return text;
}

std::string jsonString(std::string_view text) {
    std::string json = "\"";
    for (size_t at = 0; at < text.size();) {
        const char32_t letter = nextCodePoint(text, at);
        if (isControl(letter) || letter == U'\u2028' || letter == U'\u2029') {
            json += fmt::format("\\u{:04x}", static_cast<unsigned>(letter));
            continue;
        }
        if (letter == U'"' || letter == U'\\') json += '\\';
        appendUtf8(json, letter);
    }
    return json + '"';
}

std::string jsonStringOrNull(std::string_view text) {
    return text.empty() ? "null" : jsonString(text);
}

std::string jsonStrings(const std::vector<std::string>& texts) {
    std::string json;
    for (const std::string& text : texts) json += (json.empty() ? "" : ",") + jsonString(text);
    return '[' + json + ']';
}

std::string jsonShape(const Shape& shape) {
    std::string json = fmt::format(R"({{"kind":"{}")", namesOf(shape).id);
    if (takesCorners(shape)) {
        std::string corners;
        for (const Vec2 corner : cornersOf(shape))
            corners +=
                fmt::format("{}[{},{}]", corners.empty() ? "" : ",", exactNumber(corner.x), exactNumber(corner.y));
        return json + R"(,"corners":[)" + corners + "]}";
    }
    for (const ShapeField& field : isTurned(shape) ? fieldsOf(shape) : givenFields(shape, true)) {
        json += fmt::format(R"(,"{}":{})", field.key, exactNumber(numberIn(shape, field)));
    }
    return json + '}';
}

/// What JSON has no number for is text.
std::string jsonNumbers(const Numbers& numbers) {
    const auto one = [](double value) {
        return std::isfinite(value) ? exactNumber(value) : jsonString(numbersText({value}, ""));
    };
    if (numbers.empty()) return "null";
    return numbers.size() == 1 ? one(numbers[0]) : fmt::format("[{},{}]", one(numbers[0]), one(numbers[1]));
}

std::string jsonAnswers(const Counterexample& example) {
    const std::optional<NumberExample>& numbers = example.numbers;
    if (!numbers) return fmt::format(R"("expected":{},"got":{})", example.expected, example.got);
    return fmt::format(R"("velocity":{},"expected":{},"got":{})", jsonNumbers(numbersOf(numbers->velocity)),
                       jsonNumbers(numbers->expected), jsonNumbers(numbers->got));
}

/// The right one, and then the function's.
std::array<std::string, 2> answersInWords(const Counterexample& example) {
    if (!example.numbers) return {hitOrMiss(example.expected), hitOrMiss(example.got)};
    return {numbersText(example.numbers->expected, "none"), numbersText(example.numbers->got, "none")};
}

/// The option that gives the first shape its velocity, after a space; nothing if it has none.
std::string moveOption(const Counterexample& example) {
    const Vec2 velocity = example.numbers ? example.numbers->velocity : Vec2{};
    return velocity == Vec2{} ? "" : fmt::format(" --move={},{}", exactNumber(velocity.x), exactNumber(velocity.y));
}

std::string rowDetail(const CodeReport& report) {
    if (report.rightIf) return tr("right with --assume {}", nameOf(*report.rightIf));
    if (report.rightFor != nullptr) return tr("right for --task {}", report.rightFor->id);
    if (report.counterexample && report.mistake != kUnknownField) {
        const Counterexample& example = *report.counterexample;
        if (example.numbers) {
            const auto [expected, got] = answersInWords(example);
            return tr("{} {}{} gives {}, not {}", shapeArgument(example.pair.a), shapeArgument(example.pair.b),
                      moveOption(example), expected, got);
        }
        return tr(example.expected ? msg("{} {} is a hit, not a miss") : msg("{} {} is a miss, not a hit"),
                  shapeArgument(example.pair.a), shapeArgument(example.pair.b));
    }
    const bool plainPass = report.verdict == CodeReport::Verdict::Passes && report.touching != CodeReport::Rule::Mixed;
    if (!plainPass) return terminalMessage(report);
    return trn("{1} case agreed", "{1} cases agreed", report.cases, withThousands(report.cases));
}

std::string wholeStory(const FileReport& entry) {
    const CodeReport& report = entry.report;
    std::string text = fmt::format("{}: {}", oneLine(entry.file), verdictName(report));
    if (!report.mistake.empty()) text += fmt::format(" ({})", report.mistake);
    text += fmt::format("\n{}\n", terminalMessage(report));
    if (!report.mistake.empty()) text += '\n' + tr("Balthazar: {}", mistakeAdvice(report.mistake)) + '\n';
    if (report.counterexample) {
        const ShapePair& pair = report.counterexample->pair;
        const std::string command =
            fmt::format("hitbox {} {}", shellWord(shapeArgument(pair.a)), shellWord(shapeArgument(pair.b)));
        text += '\n' + tr("See it: {}", command + moveOption(*report.counterexample)) + '\n';
    }
    if (!report.log.empty()) text += fmt::format("\n{}:\n", nameOfLog(report));
    for (const std::string& line : report.log) text += fmt::format("  {}\n", line);
    return text;
}

std::string classSummary(std::span<const FileReport> entries) {
    std::array<size_t, kVerdictNames.size()> verdicts{};
    std::map<std::string, size_t> mistakes;
    for (const FileReport& entry : entries) {
        ++verdicts[static_cast<size_t>(entry.report.verdict)];
        if (!entry.report.mistake.empty()) {
            ++mistakes[entry.report.mistake];
        } else if (entry.report.verdict == CodeReport::Verdict::Fails) {
            ++mistakes[tr("(no known mistake)")];
        }
    }
    const auto [passed, failed, errors] = verdicts;
    std::string text = fmt::format("{}: {}, {}, {}\n", trn("{} file", "{} files", entries.size()),
                                   trn("{} passed", "{} passed", passed), trn("{} failed", "{} failed", failed),
                                   trn("{} error", "{} errors", errors));
    if (mistakes.empty()) return text;

    std::vector<std::pair<std::string, size_t>> commonest(mistakes.begin(), mistakes.end());
    std::stable_sort(commonest.begin(), commonest.end(),
                     [](const auto& a, const auto& b) { return a.second > b.second; });
    std::vector<TableRow> rows{{tr("Mistake"), tr("Files")}};
    for (const auto& [id, count] : commonest) rows.push_back({id, std::to_string(count)});
    return text + '\n' + alignedRows(rows);
}

}  // namespace

std::string jsonLine(const FileReport& entry) {
    const CodeReport& report = entry.report;
    std::string json = fmt::format(R"({{"file":{},"verdict":"{}","message":{},"cases":{},"touching":{},"mistake":{})",
                                   jsonString(entry.file), verdictName(report), jsonString(terminalMessage(report)),
                                   report.cases, jsonStringOrNull(ruleName(report)), jsonStringOrNull(report.mistake));
    json += fmt::format(R"(,"language":{},"right_if":{})", jsonStringOrNull(report.language),
                        jsonStringOrNull(report.rightIf ? nameOf(*report.rightIf) : ""));
    if (!entry.learner.empty()) json += R"(,"learner":)" + jsonString(entry.learner);
    if (report.rightFor != nullptr) json += R"(,"right_for":)" + jsonString(report.rightFor->id);
    if (report.counterexample) {
        const Counterexample& example = *report.counterexample;
        json += fmt::format(R"(,"counterexample":{{"a":{},"b":{},{}}})", jsonShape(example.pair.a),
                            jsonShape(example.pair.b), jsonAnswers(example));
    }
    if (!report.function.empty()) json += R"(,"function":)" + jsonString(report.function);
    if (report.functionLine > 0) json += fmt::format(R"(,"function_line":{})", report.functionLine);
    if (report.errorLine > 0) json += fmt::format(R"(,"line":{})", report.errorLine);
    if (!report.candidates.empty()) json += R"(,"candidates":)" + jsonStrings(report.candidates);
    if (!report.log.empty()) json += R"(,"log":)" + jsonStrings(report.log);
    return json + "}\n";
}

std::string csvHeader() {
    return "file,verdict,touching,mistake,cases,a,b,expected,got,message\n";
}

std::string csvRow(const FileReport& entry) {
    const CodeReport& report = entry.report;
    std::string example = ",,,";
    if (report.counterexample) {
        const Counterexample& found = *report.counterexample;
        example = fmt::format("{},{},{},{}", csvCell(shapeArgument(found.pair.a)), csvCell(shapeArgument(found.pair.b)),
                              csvCell(answersInWords(found)[0]), csvCell(answersInWords(found)[1]));
    }
    return fmt::format("{},{},{},{},{},{},{}\n", csvCell(entry.file), verdictName(report), ruleName(report),
                       report.mistake, report.cases, example, csvCell(terminalMessage(report)));
}

std::string classTable(std::span<const FileReport> entries) {
    if (entries.size() == 1) return wholeStory(entries.front());
    const auto orDash = [](const std::string& text) { return text.empty() ? "-" : text; };
    std::vector<TableRow> rows{{tr("File"), tr("Verdict"), tr("Touching"), tr("Mistake"), tr("Detail")}};
    for (const FileReport& entry : entries) {
        const CodeReport& report = entry.report;
        rows.push_back({oneLine(entry.file), verdictName(report), orDash(ruleName(report)), orDash(report.mistake),
                        rowDetail(report)});
    }
    return alignedRows(rows) + '\n' + classSummary(entries);
}

}  // namespace hitbox
