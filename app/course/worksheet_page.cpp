#include "course/worksheet_page.h"

#include "course/page_view.h"
#include "course/worksheet_figures.h"
#include "course/worksheet_task.h"
#include "course/worksheet_text.h"

namespace hitbox {
namespace {

FactWriter writerAt(const Page& page, const Tableau& tableau, const std::optional<Game>& game, bool conceal) {
    if (!tableau.scene.world) return writerFor(page, tableau.scene, game, conceal);
    const Performance played = perform(page, tableau.scene, tableau.playback);
    return writerFor(page, tableau.scene, game, conceal, &played.world);
}

std::optional<Game> solvedGame(const Page& page) {
    auto game = page.game ? std::optional(page.game->start()) : std::nullopt;
    if (game) playMoves(*game, page.task->solvingMoves);
    return game;
}

/// Such a page is apt to show the answer to the one before.
bool goesOnFrom(const Page* before, const Page& page) {
    return before && before->task && page.task && !page.scene.world && before->scene.shapes == page.scene.shapes;
}

Page keepingSecretsOf(const Page* before, Page page) {
    if (!goesOnFrom(before, page) || !before->task->conceals) return page;
    page.task->conceals = true;
    page.task->secrets.insert(page.task->secrets.end(), before->task->secrets.begin(), before->task->secrets.end());
    return page;
}

/// A demonstration may follow the task, and leave another picture than the answer's.
std::string endingFigureHtml(const Page& page, const Tableau& answer, bool answerIsDrawn, SvgImages& images) {
    if (page.directions.empty()) return "";
    const Tableau ending = page.dialogue.afterTask.empty() ? answer : tableauAt(page, lastTurn(page));
    const bool movesOn =
        ending.scene != answer.scene || (page.scene.world && ending.playback.turn != answer.playback.turn);
    return !answerIsDrawn || movesOn ? sceneHtml(page, ending, FigureUse::Answer, images) : "";
}

}  // namespace

std::string questionHtml(const Page& asWritten, const Page* before, const Cast& cast, SvgImages& images) {
    const Page page = keepingSecretsOf(before, asWritten);
    const auto game = page.game ? std::optional(page.game->start()) : std::nullopt;
    const Tableau said = tableauAt(page, turnOfTask(page));
    const FactWriter facts = writerAt(page, said, game, page.task && page.task->conceals);
    std::string words = turnsHtml(page.dialogue.beforeTask, cast, facts) + (page.task ? taskHtml(page, facts) : "");
    const FigureUse use = isDrawnOnPaper(page) ? FigureUse::Drawing : FigureUse::Question;
    if (game) return gameHtml(*game, said.staging, use, images) + words;
    // The learner's own drawing, just above, will serve.
    if (use != FigureUse::Drawing && goesOnFrom(before, page) && isDrawnOnPaper(*before)) return words;
    return sceneHtml(page, said, use, images) + words;
}

std::string closingHtml(const Page& page, const Cast& cast) {
    if (page.dialogue.afterTask.empty()) return "";
    const FactWriter facts = writerAt(page, tableauAt(page, lastTurn(page)), solvedGame(page), /*conceal=*/false);
    return turnsHtml(page.dialogue.afterTask, cast, facts);
}

std::string answerHtml(const Page& page, const Cast& cast, KeyDetail detail, SvgImages& images) {
    const Task& task = *page.task;
    const Tableau answer = tableauOfAnswer(page);
    const std::optional<Game> game = solvedGame(page);
    const FactWriter facts = writerAt(page, answer, game, /*conceal=*/false);
    const bool drawsAnswer = task.kind == TaskKind::Arrange || task.kind == TaskKind::Play;
    const Tableau answered{answer.scene, answer.staging, {}, {}, answer.playback};
    std::string html;
    if (drawsAnswer) {
        html = game ? gameHtml(*game, answer.staging, FigureUse::Answer, images)
                    : sceneHtml(page, answered, FigureUse::Answer, images);
    }
    html += solutionHtml(page, facts);
    if (detail == KeyDetail::Full) {
        html += wrongAnswersHtml(task, facts);
        html += endingFigureHtml(page, answer, drawsAnswer, images);
    }
    return html + closingHtml(page, cast);
}

}  // namespace hitbox
