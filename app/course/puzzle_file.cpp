#include "course/puzzle_file.h"

#include "base/message.h"
#include "base/random.h"
#include "base/typography.h"
#include "checker/advice.h"
#include "scene/shape_text.h"

namespace hitbox {
namespace {

constexpr std::string_view kBlankMark = "___";
constexpr size_t kMostPuzzleParts = 40;
constexpr double kCentredEnough = 1e-6;

std::vector<PuzzleRow> readPuzzleRows(const TomlField& code) {
    const std::string text = replaced(withBreakableSpaces(code.text()), "\t", "  ");
    std::vector<PuzzleRow> rows;
    size_t blanks = 0;
    for (std::string_view line : split(trimmed(text), '\n')) {
        PuzzleRow& row = rows.emplace_back(PuzzleRow{.firstBlank = blanks});
        for (size_t at = line.find(kBlankMark); at != std::string_view::npos; at = line.find(kBlankMark)) {
            row.texts.emplace_back(line.substr(0, at));
            line.remove_prefix(std::min(line.find_first_not_of('_', at), line.size()));
        }
        row.texts.emplace_back(line);
        blanks += row.blanks();
    }
    if (blanks == 0) code.fail(tr("the code has no blank; mark one with ___"));
    if (rows.size() > kMostPuzzleParts || blanks > kMostPuzzleParts)
        code.fail(tr("the lines of the code, and its blanks, are each limited to {}", kMostPuzzleParts));
    return rows;
}

std::vector<std::string> readPuzzleTexts(const TomlField& list) {
    if (list.items().size() > kMostPuzzleParts) list.fail(tr("this list is longer than {}", kMostPuzzleParts));
    std::vector<std::string> texts;
    for (const TomlField& item : list.items()) {
        const std::string text(trimmed(withBreakableSpaces(item.text())));
        if (text.empty() || text.find('\n') != std::string::npos) item.fail(tr("this must be one line of code"));
        texts.push_back(oneLine(text));
    }
    return texts;
}

size_t blanksIn(const Puzzle& puzzle) {
    return puzzle.rows.back().firstBlank + puzzle.rows.back().blanks();
}

void readFill(const TomlField& table, Puzzle& puzzle) {
    const TomlField& solution = table.need("solution");
    puzzle.pieces = readPuzzleTexts(table.need("pieces"));
    if (puzzle.solution.size() != blanksIn(puzzle))
        solution.fail(trn("the code has {} blank, and the solution needs a piece for it",
                          "the code has {} blanks, and the solution needs a piece for each", blanksIn(puzzle)));
    const std::vector<std::string_view> offered(puzzle.pieces.begin(), puzzle.pieces.end());
    for (const std::string& piece : puzzle.solution) {
        if (std::find(offered.begin(), offered.end(), piece) == offered.end())
            solution.fail(withNameAdvice(tr("{} is not among the pieces", inQuotes(piece)), piece, offered));
    }
    puzzle.start = Filling(puzzle.solution.size());
}

/// The same for every learner, and with no line left in its place.
Filling shuffledLines(Filling lines) {
    Random random(lines.size());
    for (size_t last = lines.size() - 1; last > 0; --last) std::swap(lines[last], lines[random.next() % last]);
    return lines;
}

Filling readStartingOrder(const TomlField& start, const Filling& solution) {
    std::vector<bool> used(solution.size());
    Filling lines;
    for (const TomlField& item : start.items()) {
        const auto index = static_cast<size_t>(item.integer(1, static_cast<int>(solution.size())) - 1);
        used[index] = true;
        lines.push_back(solution[index]);
    }
    if (lines.size() != solution.size() || std::find(used.begin(), used.end(), false) != used.end())
        start.fail(tr("start must have each number from 1 to {} once", solution.size()));
    return lines;
}

void readOrder(const TomlField& table, Puzzle& puzzle) {
    std::vector<PuzzleRow>& rows = puzzle.rows;
    const auto slot = std::find_if(rows.begin(), rows.end(), [](const PuzzleRow& row) { return row.blanks() > 0; });
    if (blanksIn(puzzle) != 1 || !trimmed(slot->texts.front() + slot->texts.back()).empty())
        table.need("code").fail(tr("an order task needs just one ___, on a line of its own"));
    if (puzzle.solution.size() < 2) table.need("solution").fail(tr("an order task needs two lines or more"));

    rows.insert(slot, puzzle.solution.size() - 1, PuzzleRow(*slot));
    size_t blanks = 0;
    for (PuzzleRow& row : rows) row.firstBlank = std::exchange(blanks, blanks + row.blanks());
    const TomlField* start = table.find("start");
    puzzle.start = start ? readStartingOrder(*start, puzzle.solution) : shuffledLines(puzzle.solution);
}

void readWrite(const TomlField& table, Puzzle& puzzle) {
    if (blanksIn(puzzle) != 1) table.need("code").fail(tr("a write task needs just one ___"));
    if (puzzle.solution.size() != 1) table.need("solution").fail(tr("this must be one line of code"));
    if (const TomlField* pieces = table.find("pieces")) puzzle.pieces = readPuzzleTexts(*pieces);
    puzzle.start = Filling(1);
}

/// Code that never names the function is its body.
void readHiddenCode(const TomlField& table, const Submission& starter, Puzzle& puzzle) {
    puzzle.before = table.textOr("before") + "\n";
    puzzle.after = table.textOr("after");
    const std::string signature = starter.task->signatureIn(starter.language);
    const std::string name = signature.substr(0, signature.find('('));
    if (puzzle.source(Filling(blanksIn(puzzle))).find(name) != std::string::npos) return;
    if (starter.language == Language::Python) {
        puzzle.indent = "    ";
        const auto indented = [&](const std::string& lines) { return replaced(lines, "\n", "\n" + puzzle.indent); };
        puzzle.before = indented("def " + signature + ":\n" + puzzle.before) + "\n";
        puzzle.after = indented(puzzle.indent + puzzle.after) + "\n";
    } else {
        puzzle.before.insert(0, "function " + signature + " {\n");
        puzzle.after += "\n}\n";
    }
}

/// A wrong answer is shown on the page's own shapes, so the function must be able to take them.
void checkPuzzleShapes(const TomlField& table, const Page& page, const CodeTask& function) {
    const Scene& scene = page.scene;
    const auto suits = [&](const Shape& shape, const Shape& kind) {
        if (!areSameKind(shape, kind)) return false;
        // A function is given a turned box by its centre.
        if (isTurned(kind)) return isTurned(shape) && length(position(shape) - centre(shape)) < kCentredEnough;
        return function.origins || origin(shape) == Vec2{};
    };
    if (scene.hasPair() && suits(scene.shapeA(), function.example.a) && suits(scene.shapeB(), function.example.b))
        return;
    table.need("function")
        .fail(tr("the page needs two shapes that this function can take, such as shapes = [\"{}\", \"{}\"]",
                 shapeText(function.example.a), shapeText(function.example.b)));
}

}  // namespace

void readPuzzle(const TomlField& table, const Page& page, const Facts& facts, Task& task) {
    checkPuzzleShapes(table, page, *task.starter.task);
    if (task.starter.touching && task.starter.touching != page.scene.rule())
        table.need("touching").fail(tr("the canvas follows the other rule; give the page the same touching key"));

    Puzzle& puzzle = task.puzzle;
    puzzle.rows = readPuzzleRows(table.need("code"));
    readHiddenCode(table, task.starter, puzzle);
    puzzle.solution = readPuzzleTexts(table.need("solution"));
    if (task.kind == TaskKind::Fill) readFill(table, puzzle);
    if (task.kind == TaskKind::Order) readOrder(table, puzzle);
    if (task.kind == TaskKind::Write) readWrite(table, puzzle);
    task.starter.source = puzzle.source(puzzle.start);
    task.solvedSource = puzzle.source(puzzle.solution);

    if (const TomlField* wrong = table.find("wrong")) task.wrong = readProse(*wrong, facts);
    if (const TomlField* error = table.find("error")) puzzle.error = readProse(*error, facts);
    const std::vector<std::string_view> mistakes = reportedMistakeIds();
    for (const TomlField& item : table.itemsOf("attempt")) {
        item.allowOnly({"mistake", "reply"});
        puzzle.replies.push_back(
            {std::string(mistakes[item.need("mistake").oneOf(mistakes)]), readProse(item.need("reply"), facts)});
    }
}

}  // namespace hitbox
