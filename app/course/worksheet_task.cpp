#include "course/worksheet_task.h"

#include "base/message.h"
#include "base/number.h"
#include "course/paper_wording.h"
#include "course/worksheet_text.h"

namespace hitbox {
namespace {

constexpr std::string_view kBlankHtml = R"(<span class="blank"></span>)";

/// The shapes that an arranging task's solution moves or changes.
std::vector<size_t> rearrangedShapes(const Page& page) {
    std::vector<size_t> changed;
    if (page.task->kind != TaskKind::Arrange || page.scene.crowd) return changed;
    for (size_t index = 0; index < page.scene.shapes.size(); ++index) {
        if (page.scene.shapes[index].shape != page.task->solvedScene.shapes[index].shape) changed.push_back(index);
    }
    return changed;
}

/// A game has no form on paper. Nor has a world, a switch or a slider, unless the page's author has given it one.
bool needsScreen(const Page& page) {
    const Task& task = *page.task;
    const bool isHandled = task.kind == TaskKind::Play || task.kind == TaskKind::Arrange;
    return isHandled && rearrangedShapes(page).empty() && (page.game || !hasPaperWording(task.prompt));
}

/// Each kind of number that the solution changes, whole: to ask for x alone would say that y stays.
std::vector<ShapeField> fieldsToGive(const Shape& before, const Shape& after) {
    const std::vector<ShapeField> had = writtenFields(before);
    std::vector<ShapeField> fields = writtenFields(after);
    std::set<ShapeField::Role> changed;
    for (const ShapeField& field : fields) {
        const bool isNew =
            std::none_of(had.begin(), had.end(), [&](const ShapeField& old) { return old.key == field.key; });
        if (isNew || numberIn(before, field) != numberIn(after, field)) changed.insert(field.role);
    }
    std::erase_if(fields, [&](const ShapeField& field) { return changed.count(field.role) == 0; });
    // The first corner is enough to place a polygon.
    if (takesCorners(after) && haveSameCorners(before, after)) fields.resize(2);
    return fields;
}

enum class FieldValues { Blank, Solved };

std::string shapeNumbersHtml(const Page& page, FieldValues numbers) {
    std::vector<std::string> shapes;
    for (const size_t index : rearrangedShapes(page)) {
        const Shape& solved = page.task->solvedScene.shapes[index].shape;
        std::vector<std::string> fields;
        for (const ShapeField& field : fieldsToGive(page.scene.shapes[index].shape, solved)) {
            fields.push_back(fmt::format(
                R"(<span class="field">{} = {}</span>)", field.key,
                numbers == FieldValues::Blank ? std::string(kBlankHtml) : exactNumber(numberIn(solved, field))));
        }
        shapes.push_back(fmt::format("<b>{}</b>: {}", xmlEscaped(page.scene.nameOf(index)),
                                     fmt::join(fields, numbers == FieldValues::Blank ? " " : ", ")));
    }
    return fmt::format("{}", fmt::join(shapes, "; "));
}

std::string ruledLinesHtml(size_t count) {
    std::string html;
    for (size_t line = 0; line < count; ++line) html += R"(<div class="rule"></div>)";
    return html + "\n";
}

std::string remarkHtml(const std::string& words) {
    return "<p class=\"how\">" + xmlEscaped(words) + "</p>\n";
}

std::string questionRoomHtml(const Task& task, const FactWriter& facts) {
    if (task.kind == TaskKind::Number)
        return fmt::format("<div class=\"result\"><div class=\"rule\">{}</div>{} {}</div>\n",
                           xmlEscaped(tr("Working:")), xmlEscaped(tr("Answer:")), kBlankHtml);
    std::string html = "<ol class=\"options\">";
    for (const Option& option : task.options) html += "<li>" + proseHtml(option.text, facts) + "</li>";
    return html + "</ol>\n" + fmt::format("<div class=\"rule\">{}</div>\n", xmlEscaped(tr("Because:")));
}

std::string puzzleHtml(const Task& task) {
    const Puzzle& puzzle = task.puzzle;
    if (task.kind == TaskKind::Order) {
        std::string html = remarkHtml(tr("Number the lines in the boxes.")) + "<ul class=\"order\">";
        for (const std::string& line : puzzle.start) html += "<li><code>" + xmlEscaped(line) + "</code></li>";
        return html + "</ul>\n";
    }
    const size_t blankWidth = task.kind == TaskKind::Fill ? 12 : 40;
    std::string html = "<div class=\"blanks\">" +
                       codeHtml(puzzle.code(Filling(puzzle.start.size(), std::string(blankWidth, '_')))) + "</div>\n";
    if (puzzle.pieces.empty()) return html;
    html += "<p class=\"pieces\">" + xmlEscaped(tr("Pieces:"));
    for (const std::string& piece : puzzle.pieces) html += " <code>" + xmlEscaped(piece) + "</code>";
    return html + "</p>\n";
}

/// As many lines as the solution adds to the starter, and a few to spare.
std::string codeRoomHtml(const Task& task) {
    constexpr size_t kSpareLines = 2;
    constexpr size_t kMostLines = 16;
    const std::vector<std::string_view> given = split(task.starter.source, '\n');
    size_t lines = kSpareLines;
    for (const std::string_view line : split(task.solvedSource, '\n')) {
        if (!trimmed(line).empty() && std::find(given.begin(), given.end(), line) == given.end()) ++lines;
    }
    return codeHtml(trimmed(task.starter.source)) + ruledLinesHtml(std::min(lines, kMostLines));
}

std::string answerRoomHtml(const Page& page, const FactWriter& facts) {
    const Task& task = *page.task;
    if (task.isQuestion() && page.game && tableauAt(page, turnOfTask(page)).staging.shows(Part::Replay))
        return remarkHtml(tr("The measurements are on the screen: page {} in Hitbox.", page.number)) +
               questionRoomHtml(task, facts);
    if (task.isPuzzle()) return puzzleHtml(task);
    if (task.kind == TaskKind::Code) return codeRoomHtml(task);
    if (task.isQuestion()) return questionRoomHtml(task, facts);
    if (needsScreen(page))
        return remarkHtml(
                   tr("This one is for the screen: page {} in Hitbox. Write down what you did, and what happened.",
                      page.number)) +
               ruledLinesHtml(2);
    if (rearrangedShapes(page).empty()) return ruledLinesHtml(2);
    return remarkHtml(tr("Draw your answer on the grid, and write its numbers.")) + "<p class=\"fields\">" +
           shapeNumbersHtml(page, FieldValues::Blank) + "</p>\n";
}

}  // namespace

bool isDrawnOnPaper(const Page& page) {
    const bool handled = page.task && (page.task->kind == TaskKind::Arrange || page.task->kind == TaskKind::Play);
    return handled && !needsScreen(page);
}

std::string taskHtml(const Page& page, const FactWriter& facts) {
    return fmt::format("<div class=\"task\"><p><b>{}</b> {}</p>\n{}</div>\n",
                       xmlEscaped(tr("Question {}.", page.number)), proseHtml(page.task->prompt, facts),
                       answerRoomHtml(page, facts));
}

std::string solutionHtml(const Page& page, const FactWriter& facts) {
    const Task& task = *page.task;
    std::string words;
    for (const Option& option : task.options) {
        if (option.correct)
            words += fmt::format("<b class=\"right\">{}</b> {} ", proseHtml(option.text, facts),
                                 proseHtml(option.reply, facts));
    }
    if (!rearrangedShapes(page).empty())
        words += tr("For example, {}.", shapeNumbersHtml(page, FieldValues::Solved)) + " ";
    words += proseHtml(task.success, facts);
    std::string code;
    if (task.runsCode()) {
        code = codeHtml(trimmed(task.isPuzzle() ? task.puzzle.code(task.puzzle.solution) : task.solvedSource)) +
               remarkHtml(tr("Any answer that gives the same results is right too."));
    }
    return code + (words.empty() ? "" : "<p>" + words + "</p>\n");
}

std::string wrongAnswersHtml(const Task& task, const FactWriter& facts) {
    std::string html;
    for (const Option& option : task.options) {
        if (!option.correct)
            html += fmt::format("<p class=\"wrong\"><i>{}</i> {}</p>\n",
                                tr("If you said “{}”:", proseHtml(option.text, facts)), proseHtml(option.reply, facts));
    }
    return html;
}

}  // namespace hitbox
