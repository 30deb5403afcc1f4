#include "classroom/feedback.h"

#include "base/unicode.h"
#include "checker/advice.h"
#include "checker/wording.h"
#include "classroom/evidence.h"
#include "classroom/standing.h"
#include "figure/scene_figure.h"
#include "figure/svg.h"

namespace hitbox {
namespace {

// These keep a sheet to one page, however much went wrong.
constexpr size_t kMostFaultsDrawn = 2;
constexpr size_t kMostLinesOfAList = 5;
constexpr size_t kLongestMessage = 420;
constexpr size_t kLongestLine = 100;

std::string shortened(std::string_view text, size_t most) {
    const std::string line = oneLine(text);
    return codePointCount(line) <= most ? line : std::string(firstCodePoints(line, most)) + "…";
}

std::string element(std::string_view tag, std::string_view text, std::string_view role = "") {
    const std::string attribute = role.empty() ? "" : fmt::format(R"( class="{}")", role);
    return fmt::format("<{0}{1}>{2}</{0}>\n", tag, attribute, xmlEscaped(text));
}

std::string listHtml(const std::vector<std::string>& lines, std::string_view role) {
    if (lines.empty()) return "";
    const size_t shown = lines.size() > kMostLinesOfAList ? kMostLinesOfAList - 1 : lines.size();
    std::string html = fmt::format("<ul class=\"{}\">\n", role);
    for (const std::string& line : std::span(lines).first(shown)) html += element("li", shortened(line, kLongestLine));
    if (shown < lines.size()) html += element("li", trn("And {} more.", "And {} more.", lines.size() - shown));
    return html + "</ul>\n";
}

std::string evidenceHtml(const Evidence& evidence) {
    constexpr Vec2 kSize{400, 280};
    const Viewport view = fitScene(evidence.scene, kSize, evidence.room());
    FigureOptions options{.overlays = {}, .marksHits = !evidence.isOfNumbers, .annotations = {evidence.drawings}};
    options.overlays.set(Overlay::Origins, evidence.origins);
    Scene scene = evidence.scene;
    scene.compare = nullptr;
    return fmt::format(
        "<figure>\n{}{}</figure>\n",
        toSvg(sceneFigure(scene, view, {}, options), Theme::Light, tr("Where your code goes wrong"),
              describeShapes(scene)),
        element("figcaption", tr("Right answer: {}. Your code: {}.", evidence.rightAnswer, evidence.givenAnswer)));
}

std::string faultHtml(const CodePiece& piece, const Course& course) {
    const CodeReport& report = *piece.report;
    std::string words = element("h3", resultLine(piece)) +
                        element("p", shortened(piece.origin(), kLongestLine / 2), "quiet") +
                        element("p", shortened(piece.finding(), kLongestMessage));
    if (groupKindOf(report) == HomeworkGroup::Kind::Mistake) {
        words +=
            "<p>" + element("b", course.cast.mentor, "mentor") + xmlEscaped(mistakeAdvice(report.mistake)) + "</p>\n";
    }
    if (const Page* page = pageToRevisit(piece, course))
        words += "<p>" + element("b", tr("Revisit page {}: {}", page->number, page->title)) + "</p>\n";
    return fmt::format("<div class=\"fault\">\n<div>\n{}</div>\n{}</div>\n", words,
                       report.counterexample ? evidenceHtml(evidenceOf(report, *piece.submission.task)) : "");
}

std::string codeFeedback(const Learner& learner, const Course& course, const Homework& homework) {
    const std::string heading = element("h2", tr("Your code"));
    if (homework.isWaiting(learner)) return heading + element("p", tr("It has not been checked yet."));
    const std::vector<const CodePiece*> results = homework.resultsOf(learner);
    if (results.empty()) return "";

    std::vector<std::string> passed;
    std::vector<std::string> otherFaults;
    std::string faults;
    size_t drawn = 0;
    for (const CodePiece* piece : results) {
        if (piece->report->verdict == CodeReport::Verdict::Passes) {
            passed.push_back(inQuotes(tr(piece->submission.task->title)));
        } else if (drawn++ < kMostFaultsDrawn) {
            faults += faultHtml(*piece, course);
        } else {
            otherFaults.push_back(resultLine(*piece));
        }
    }
    std::string praise;
    if (passed.size() > kMostLinesOfAList) {
        praise = trn("✓ Your code for {} task passes.", "✓ Your code for {} tasks passes.", passed.size());
    } else if (!passed.empty()) {
        praise = tr("✓ Your code passes for {}.", allOf(passed));
    }
    return heading + (praise.empty() ? "" : element("p", praise)) + faults + listHtml(otherFaults, "faults");
}

std::string revisitLine(const Page& page, Standing standing) {
    Message line = msg("Page {}: {}. You have not finished this one.");
    if (standing == Standing::Shown) line = msg("Page {}: {}. You were shown this one; now try it yourself.");
    if (standing == Standing::Skipped) line = msg("Page {}: {}. You skipped this one.");
    return tr(line, page.number, page.title);
}

std::string pagesFeedback(const Learner& learner, const Course& course) {
    if (!learner.handIn) return "";
    const CourseProgress& record = learner.recordOf(course.id);
    const PageTally tally = tallyOf(record);
    std::vector<std::string> toRevisit;
    for (const Page& page : course.pages) {
        if (isStuckOn(page, record)) toRevisit.push_back(revisitLine(page, standingOn(page, record)));
    }
    std::string summary = trn("You have done {} page.", "You have done {} pages.", tally.done);
    if (tally.solved > 0)
        summary += " " + trn("You solved {} task with no help.", "You solved {} tasks with no help.", tally.solved);
    if (!toRevisit.empty()) summary += " " + tr("To go back to:");
    return element("h2", tr("Your pages")) + element("p", summary) + listHtml(toRevisit, "pages");
}

std::string filesFeedback(const Learner& learner) {
    if (learner.problems.empty()) {
        return learner.handIn || !learner.code.empty() ? ""
                                                       : element("p", tr("Neither progress nor code was handed in."));
    }
    Problem problem = learner.problems.front();
    problem.file.erase(0, problem.file.rfind('/') + 1);
    return element("p", shortened(tr("A file could not be read: {}", problem.text()), 2 * kLongestLine));
}

}  // namespace

std::string feedbackSheets(std::span<const Learner> learners, const Course& course, const Homework& homework) {
    std::string sheets;
    for (const Learner& learner : learners) {
        sheets += "<section class=\"sheet\">\n" + element("h1", learner.name) +
                  element("p", tr("Feedback on {}", course.title), "quiet") + filesFeedback(learner) +
                  codeFeedback(learner, course, homework) + pagesFeedback(learner, course) +
                  element("h2", tr("From your teacher")) + "<div class=\"comments\"></div>\n</section>\n";
    }
    return fmt::format(R"(<!DOCTYPE html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
{}<style>
{}</style>
</head>
<body>
{}</body>
</html>
)",
                       xmlEscaped(course.language), element("title", tr("Feedback on {}", course.title)),
                       feedbackStyleFiles().front().bytes, sheets);
}

}  // namespace hitbox
