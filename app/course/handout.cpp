#include "course/handout.h"

#include <fmt/core.h>

#include "base/message.h"
#include "base/text.h"
#include "course/built_in.h"
#include "course/course_parts.h"
#include "course/facts.h"
#include "course/page_view.h"
#include "figure/svg.h"
#include "figure/world_figure.h"
#include "games/game_figure.h"
#include "image/base64.h"
#include "scene/outcome.h"

namespace hitbox {
namespace {

constexpr Vec2 kFigureSize{640, 400};

std::string phraseHtml(const Phrase& phrase, std::string_view tag) {
    std::string_view attribute;
    if (phrase.ink == Ink::A) attribute = R"( class="a")";
    if (phrase.ink == Ink::B) attribute = R"( class="b")";
    if (phrase.ink == Ink::Accent) attribute = R"( class="working")";
    if (tag.empty() && attribute.empty()) return xmlEscaped(phrase.text);
    return fmt::format("<{0}{1}>{2}</{0}>", tag.empty() ? "span" : tag, attribute, xmlEscaped(phrase.text));
}

std::string proseHtml(const Prose& prose, const FactWriter& facts) {
    constexpr std::array<std::string_view, 5> kTags{"", "strong", "em", "code", "strong"};
    std::string html;
    for (const Span& span : prose) {
        const std::string text = xmlEscaped(facts.text(span));
        if (span.style == Span::Style::Address) {
            html += fmt::format(R"(<a class="address" href="{0}{1}" rel="noreferrer">{1}</a>)",
                                isWebAddress(span.text) ? "" : "mailto:", text);
            continue;
        }
        const std::string_view tag = kTags[static_cast<size_t>(span.style)];
        const std::vector<Phrase> phrases = facts.phrases(span);
        std::string inside;
        for (const Phrase& phrase : phrases) inside += phraseHtml(phrase, phrases.size() == 1 ? tag : "");
        html += phrases.size() == 1 || tag.empty() ? inside : fmt::format("<{0}>{1}</{0}>", tag, inside);
    }
    return html;
}

std::string codeHtml(std::string_view code) {
    return fmt::format("<pre><code>{}</code></pre>\n", xmlEscaped(code));
}

std::string imageHtml(const Image& image, std::string_view role, std::string_view alt) {
    return fmt::format(R"(<img class="{}" alt="{}" src="{}">)", role, xmlEscaped(alt), pngAddress(image.bytes()));
}

std::string sharedImagesHtml(const SvgImages& images) {
    const std::string definitions = images.definitions();
    if (definitions.empty()) return "";
    return "<svg width=\"0\" height=\"0\" aria-hidden=\"true\">\n" + definitions + "</svg>\n";
}

std::string tableHtml(const Block& table, const FactWriter& facts) {
    std::string html = "<table>\n";
    for (const std::vector<Prose>& row : table.rows) {
        html += "<tr>";
        for (const Prose& cell : row) {
            html += &row == table.rows.data() ? R"(<th scope="col">)" + proseHtml(cell, facts) + "</th>"
                                              : "<td>" + proseHtml(cell, facts) + "</td>";
        }
        html += "</tr>\n";
    }
    return html + "</table>\n";
}

std::string turnsHtml(const std::vector<Turn>& turns, const Cast& cast, const FactWriter& facts) {
    std::string html;
    for (const Turn& turn : turns) {
        std::string speaker =
            turn.speaker == Speaker::Narrator
                ? ""
                : fmt::format(R"(<b class="{}">{}:</b> )", turn.speaker == Speaker::Mentor ? "mentor" : "learner",
                              xmlEscaped(cast.nameOf(turn.speaker)));
        for (const Block& block : turn.blocks) {
            if (block.kind != Block::Kind::Paragraph && !speaker.empty())
                html += "<p>" + std::exchange(speaker, "") + "</p>\n";
            switch (block.kind) {
                case Block::Kind::Paragraph:
                    html += "<p>" + std::exchange(speaker, "") + proseHtml(block.prose, facts) + "</p>\n";
                    break;
                case Block::Kind::Item:
                    html += block.number ? fmt::format("<ol><li value=\"{}\">{}</li></ol>\n", *block.number,
                                                       proseHtml(block.prose, facts))
                                         : "<ul><li>" + proseHtml(block.prose, facts) + "</li></ul>\n";
                    break;
                case Block::Kind::Code: html += codeHtml(facts.text(block.prose)); break;
                case Block::Kind::Table: html += tableHtml(block, facts); break;
                case Block::Kind::Picture:
                    html += "<p>" + imageHtml(*block.picture.image, "picture", facts.text(block.prose)) + "</p>\n";
                    break;
            }
        }
    }
    return replaced(replaced(html, "</ul>\n<ul>", "\n"), "</ol>\n<ol>", "\n");
}

std::string figureHtml(const Figure& figure, std::string_view title, const std::string& caption, SvgImages& images) {
    return fmt::format("<figure>\n{}<figcaption>{}</figcaption>\n</figure>\n",
                       toSvg(figure, Theme::Light, title, caption, &images), xmlEscaped(caption));
}

/// A figure for each method.
std::string worldHtml(const Page& page, const Tableau& tableau, const Viewport& view, FigureOptions options,
                      SvgImages& images) {
    const Performance played = perform(page, tableau.scene, tableau.playback);
    std::string html;
    for (const Timeline& timeline : played.world.timelines()) {
        options.world = {.timeline = &timeline, .inLesson = true, .foretells = false};
        if (tableau.staging.showsContacts && !timeline.state().contacts.empty()) options.world.contact = 0;
        const std::string caption = options.conceal ? page.title : describeMoment(tableau.scene, options.world);
        html += figureHtml(sceneFigure(tableau.scene, view, {}, options), page.title, caption, images);
    }
    return html;
}

FactWriter writerAt(const Page& page, const Tableau& tableau, const std::optional<Game>& game, bool conceal) {
    if (!tableau.scene.world) return writerFor(page, tableau.scene, game, conceal);
    const Performance played = perform(page, tableau.scene, tableau.playback);
    return writerFor(page, tableau.scene, game, conceal, &played.world);
}

/// The figure as a turn leaves it.
std::string sceneHtml(const Page& page, const Tableau& tableau, bool conceal, SvgImages& images) {
    const Scene& scene = tableau.scene;
    const Staging& staging = tableau.staging;
    if (scene.shapes.empty()) return "";
    const Viewport view = staging.frame
                              ? fitFrame(*staging.frame, kFigureSize)
                              : fitScene(scene, kFigureSize, page.directions.empty() ? std::nullopt : roomFor(page));
    FigureOptions options{staging.overlays, staging.checks};
    options.conceal = conceal;
    options.marksHits = staging.shows(Part::Verdict);
    options.asked = askedOn(page);
    options.hidden = staging.rights.hidden;
    options.crowdParts = staging.crowdParts;
    options.annotations = {staging.drawings, spotlightOn(tableau.pointed, Glossary(scene), staging).callouts};
    const bool asksForAField = conceal && options.asked &&
                               std::any_of(options.asked->values.begin(), options.asked->values.end(),
                                           [&](const std::string& name) { return isGiven(scene, name); });
    std::string caption = asksForAField ? page.title : describeShapes(scene);
    Shading shading;
    if (scene.world) return worldHtml(page, tableau, view, options, images);
    if (scene.hasPair() && !conceal) {
        if (scene.compared()) {
            shading = shadeMistake(view, *scene.compared(), scene.shapeA(), scene.shapeB(), scene.rule());
            options.shading = &shading;
            caption += " " + comparisonLegend(scene);
        }
        const VerdictText verdict = describeOutcome(scene, staging.checks);
        if (options.marksHits) caption += fmt::format(" {}: {}", verdict.headline, verdict.sentence);
    }
    return figureHtml(sceneFigure(scene, view, {}, options), page.title, caption, images);
}

std::string gameHtml(const Game& game, const Staging& staging, SvgImages& images) {
    const std::string title = tr(game.kind().title);
    const FactWriter facts(game.watch(), {}, false);
    std::string caption = tr("{}, at step {}", title, game.step());
    for (const Fact& fact : game.watch())
        caption += "; " + tr("{} is {}", fact.name, facts.text({fact.name, Span::Style::Live}));
    return figureHtml(gameFigure(game, fitGame(game, kFigureSize), {}, {.annotations = {staging.drawings}}), title,
                      caption + ".", images);
}

std::string puzzleHtml(const Task& task) {
    const Puzzle& puzzle = task.puzzle;
    const size_t blankWidth = task.kind == TaskKind::Fill ? 12 : 40;
    std::string html = codeHtml(puzzle.code(Filling(puzzle.start.size(), std::string(blankWidth, '_'))));
    if (task.kind == TaskKind::Order) {
        html += "<ol type=\"A\">";
        for (const std::string& line : puzzle.start) html += "<li><code>" + xmlEscaped(line) + "</code></li>";
        html += "</ol>\n";
    }
    if (puzzle.pieces.empty()) return html;
    html += "<p class=\"pieces\">" + xmlEscaped(tr("Pieces:"));
    for (const std::string& piece : puzzle.pieces) html += " <code>" + xmlEscaped(piece) + "</code>";
    return html + "</p>\n";
}

std::string puzzleAnswerHtml(const Puzzle& puzzle) {
    return codeHtml(puzzle.code(puzzle.solution)) + "<p><i>" +
           xmlEscaped(tr("Any answer that gives the same results is right too.")) + "</i></p>\n";
}

std::string taskHtml(const Page& page, const FactWriter& facts) {
    const Task& task = *page.task;
    std::string html = fmt::format(R"(<div class="task"><p><b>{}</b> {}</p>)"
                                   "\n",
                                   xmlEscaped(tr("Question {}.", page.number)), proseHtml(task.prompt, facts));
    if (task.kind == TaskKind::Choice || task.kind == TaskKind::Predict) {
        html += "<ol>";
        for (const Option& option : task.options) html += "<li>" + proseHtml(option.text, facts) + "</li>";
        html += "</ol>\n";
    }
    if (task.kind == TaskKind::Code) html += codeHtml(task.starter.source);
    if (task.isPuzzle()) html += puzzleHtml(task);
    return html + fmt::format("<p><a href=\"#answer-{}\">{}</a></p></div>\n", page.number,
                              xmlEscaped(tr("Answer {}", page.number)));
}

std::string exitsHtml(const Page& page) {
    std::string html;
    for (const Exit& exit : page.exits) {
        html += html.empty() ? "" : "<br>";
        if (!exit.ifBadge.empty()) html += xmlEscaped(tr("With the {} badge:", page.titleOfBadge(exit.ifBadge))) + " ";
        if (!exit.unlessBadge.empty())
            html += xmlEscaped(tr("Without the {} badge:", page.titleOfBadge(exit.unlessBadge))) + " ";
        if (!exit.label.empty()) html += xmlEscaped(exit.label) + ": ";
        html += exit.page
                    ? fmt::format(R"(<a href="#page-{}">{}</a>)", *exit.page, xmlEscaped(tr("GOTO {}", *exit.page)))
                    : xmlEscaped(tr("The end."));
    }
    const std::string badge =
        page.badge.empty() ? ""
                           : xmlEscaped(tr("This page earns the {} badge.", page.titleOfBadge(page.badge))) + "<br>";
    const std::string medal = page.badgePicture ? imageHtml(*page.badgePicture, "badge", "") : "";
    return fmt::format("<p class=\"goto\">{}{}{}</p>\n", medal, badge, html);
}

std::string pageHtml(const Page& page, const Cast& cast, SvgImages& images) {
    const bool conceal = page.task && page.task->conceals;
    const auto game = page.game ? std::optional(page.game->start()) : std::nullopt;
    const Tableau said = tableauAt(page, turnOfTask(page));
    const FactWriter facts = writerAt(page, said, game, conceal);
    return fmt::format("<section id=\"page-{0}\">\n<h3>{0}. {1}</h3>\n", page.number, xmlEscaped(page.title)) +
           (game ? gameHtml(*game, said.staging, images) : sceneHtml(page, said, conceal, images)) +
           turnsHtml(page.dialogue.beforeTask, cast, facts) + (page.task ? taskHtml(page, facts) : "") +
           exitsHtml(page) + "</section>\n";
}

std::string answerHtml(const Page& page, const Cast& cast, SvgImages& images) {
    const Task& task = *page.task;
    Tableau ending = tableauAt(page, lastTurn(page));
    const Tableau answer = tableauOfAnswer(page);
    if (page.dialogue.afterTask.empty()) ending = answer;
    auto game = page.game ? std::optional(page.game->start()) : std::nullopt;
    if (game) playMoves(*game, task.solvingMoves);
    const FactWriter facts = writerAt(page, answer, game, /*conceal=*/false);
    std::string html = fmt::format("<section id=\"answer-{}\">\n<h3>{}</h3>\n", page.number,
                                   xmlEscaped(tr("Answer {}: {}", page.number, page.title)));
    if (task.isQuestion())
        html += fmt::format("<p><b>{}</b> {}</p>\n", proseHtml(task.rightOption().text, facts),
                            proseHtml(task.rightOption().reply, facts));
    // A demonstration that follows the task must not take the place of its answer.
    const Tableau answered{answer.scene, answer.staging, {}, {}, answer.playback};
    const bool movesOn =
        ending.scene != answer.scene || (page.scene.world && ending.playback.turn != answer.playback.turn);
    const bool drawsAnswer = task.kind == TaskKind::Arrange || (task.kind == TaskKind::Play && !game);
    if (drawsAnswer) html += sceneHtml(page, movesOn ? answered : ending, false, images);
    if (task.kind == TaskKind::Play && game) html += gameHtml(*game, ending.staging, images);
    if (task.kind == TaskKind::Code) html += codeHtml(task.solvedSource);
    if (task.isPuzzle()) html += puzzleAnswerHtml(task.puzzle);
    if (!task.success.empty()) html += "<p>" + proseHtml(task.success, facts) + "</p>\n";
    for (const Option& option : task.options) {
        if (!option.correct)
            html += fmt::format("<p><i>{}</i> {}</p>\n", tr("If you said “{}”:", proseHtml(option.text, facts)),
                                proseHtml(option.reply, facts));
    }
    html += turnsHtml(page.dialogue.afterTask, cast, writerAt(page, ending, game, /*conceal=*/false));
    if (drawsAnswer ? movesOn : !page.directions.empty()) html += sceneHtml(page, ending, false, images);
    return html + "</section>\n";
}

}  // namespace

std::string courseHandout(const Course& course) {
    std::string contents;
    std::string pages;
    std::string answers;
    SvgImages images;
    const std::vector<CoursePart> parts = partsOfCourse(course);
    for (const CoursePart& part : parts) {
        if (parts.size() > 1) {
            const int first = course.pages[part.pages.front()].number;
            const std::string title = xmlEscaped(part.title);
            contents += fmt::format("<li class=\"part\"><a href=\"#part-{}\">{}</a></li>\n", first, title);
            pages += fmt::format("<h2 class=\"part\" id=\"part-{}\">{}</h2>\n", first, title);
        }
        // A part's own heading will do for pages that name no chapter.
        std::optional<std::string> lastChapter = parts.size() > 1 ? std::optional<std::string>("") : std::nullopt;
        for (const size_t index : part.pages) {
            const Page& page = course.pages[index];
            if (std::exchange(lastChapter, page.chapter) != page.chapter) {
                const std::string chapter = xmlEscaped(page.chapter.empty() ? tr("Lessons") : page.chapter);
                contents += fmt::format("<li><a href=\"#chapter-{}\">{}</a></li>\n", page.number, chapter);
                pages += fmt::format("<h2 id=\"chapter-{}\">{}</h2>\n", page.number, chapter);
            }
            pages += pageHtml(page, course.cast, images);
            if (page.task) answers += answerHtml(page, course.cast, images);
        }
    }
    return fmt::format(R"(<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
<h1>{title}</h1>
<nav aria-label="{contentsLabel}"><ul>
{contents}<li><a href="#answers">{key}</a></li>
</ul></nav>
<main>
{pages}<h2 id="answers">{key}</h2>
{answers}</main>
{images}</body>
</html>
)",
                       fmt::arg("title", xmlEscaped(course.title)), fmt::arg("language", xmlEscaped(course.language)),
                       fmt::arg("style", handoutStyleFiles().front().bytes),
                       fmt::arg("contentsLabel", xmlEscaped(tr("Contents"))), fmt::arg("contents", contents),
                       fmt::arg("pages", pages), fmt::arg("key", xmlEscaped(tr("Answer key"))),
                       fmt::arg("answers", answers), fmt::arg("images", sharedImagesHtml(images)));
}

}  // namespace hitbox
