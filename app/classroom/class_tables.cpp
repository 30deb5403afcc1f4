#include "classroom/class_tables.h"

#include <nlohmann/json.hpp>

#include "base/table_text.h"
#include "checker/class_report.h"

namespace hitbox {
namespace {

using OrderedJson = nlohmann::ordered_json;

/// In the course's order, and then any that the course no longer has.
std::vector<std::string> inCourseOrder(std::set<std::string> ids, const ClassFindings& findings) {
    std::vector<std::string> ordered;
    for (const PageStanding& page : findings.standing.pages) {
        const std::string& id = findings.course.pages[page.page].id;
        if (ids.erase(id) > 0) ordered.push_back(id);
    }
    ordered.insert(ordered.end(), ids.begin(), ids.end());
    return ordered;
}

std::vector<std::string> pagesStanding(const ClassFindings& findings, size_t learner, Standing standing) {
    std::vector<std::string> ids;
    for (const PageStanding& page : findings.standing.pages) {
        if (page.standings[learner] == standing) ids.push_back(findings.course.pages[page.page].id);
    }
    return ids;
}

std::vector<std::string> problemTexts(const Learner& learner) {
    std::vector<std::string> texts;
    texts.reserve(learner.problems.size());
    for (const Problem& problem : learner.problems) texts.push_back(problem.text());
    return texts;
}

OrderedJson codeJson(const Homework& homework, const Learner& learner) {
    OrderedJson list = OrderedJson::array();
    for (const CodePiece* piece : homework.resultsOf(learner)) {
        OrderedJson result = OrderedJson::parse(jsonLine({piece->path(), *piece->report}));
        result["task"] = piece->submission.task->id;
        if (piece->page != nullptr) result["page"] = piece->page->id;
        list.push_back(std::move(result));
    }
    return list;
}

std::string csvLine(const TableRow& row, CsvSeparator separator) {
    std::string line;
    for (const std::string& cell : row) {
        if (&cell != row.data()) line += static_cast<char>(separator);
        line += csvCell(cell);
    }
    return line + "\r\n";
}

std::string resultCell(const Homework& homework, const Learner& learner, const CodeTask* task) {
    if (homework.isWaiting(learner)) return tr("not checked");
    for (const CodePiece* piece : homework.resultsOf(learner)) {
        if (piece->submission.task == task) return groupTitleOf(*piece->report);
    }
    return "";
}

/// Done, with hints, shown and skipped. They are blank, and not zero, for someone who handed in no progress.
void addCounts(TableRow& row, const ClassFindings& findings, size_t learner, const std::string& blank) {
    const PageTally tally = tallyOf(findings.work.learners[learner].recordOf(findings.course.id));
    for (const size_t count : {tally.done, tally.hinted, tally.shown, tally.skipped})
        row.push_back(findings.work.learners[learner].handIn ? std::to_string(count) : blank);
}

std::string learnersText(const ClassFindings& findings) {
    std::vector<TableRow> rows{{tr("Learner"), tr("Done"), tr("With hints"), tr("Shown"), tr("Skipped"), tr("Notes")}};
    for (size_t index = 0; index < findings.work.learners.size(); ++index) {
        const Learner& learner = findings.work.learners[index];
        TableRow& row = rows.emplace_back(TableRow{learner.name});
        addCounts(row, findings, index, "-");
        std::vector<std::string> remarks = remarksOn(learner, findings.course);
        if (!learner.problems.empty())
            remarks.push_back(
                trn("{} file could not be read.", "{} files could not be read.", learner.problems.size()));
        row.push_back(remarks.empty() ? "-" : oneLine(fmt::to_string(fmt::join(remarks, " "))));
    }
    return alignedRows(rows);
}

constexpr size_t kMostPagesListed = 10;

std::string hardestText(const ClassFindings& findings) {
    const std::vector<size_t>& hardest = findings.standing.hardest;
    if (hardest.empty()) return "";
    std::vector<TableRow> rows{{tr("Stuck"), tr("Page")}};
    for (const size_t place : std::span(hardest).first(std::min(hardest.size(), kMostPagesListed))) {
        const PageStanding& standing = findings.standing.pages[place];
        const Page& page = findings.course.pages[standing.page];
        rows.push_back({tr("{} of {}", standing.stuck, standing.reached()), tr("{}: {}", page.number, page.title)});
    }
    return "\n" + alignedRows(rows);
}

std::string wrongAnswersText(const ClassFindings& findings) {
    if (findings.standing.misjudged.empty()) return "";
    std::vector<TableRow> rows{{tr("Wrong"), tr("Page"), tr("Commonest wrong answer")}};
    for (const size_t place : findings.standing.misjudged) {
        const PageStanding& standing = findings.standing.pages[place];
        const Page& page = findings.course.pages[standing.page];
        const WrongAnswer& answer = standing.wrongAnswers.front();
        rows.push_back({tr("{} of {}", answer.learners, standing.reached()), tr("{}: {}", page.number, page.title),
                        answerText(page, answer)});
    }
    return "\n" + alignedRows(rows);
}

std::string homeworkText(const Homework& homework) {
    std::string text;
    for (const TaskResults& results : homework.results()) {
        std::vector<TableRow> rows{
            {fmt::format("{} ({})", tr(results.task->title), results.task->id), tr("Count"), tr("Learners")}};
        for (const HomeworkGroup& group : results.groups) {
            std::string names;
            for (const CodePiece* piece : group.pieces) names += (names.empty() ? "" : ", ") + piece->learner->name;
            rows.push_back({group.title(), std::to_string(group.pieces.size()), names});
        }
        text += "\n" + alignedRows(rows);
    }
    return text;
}

}  // namespace

std::string classJson(const ClassFindings& findings) {
    std::string lines;
    for (size_t index = 0; index < findings.work.learners.size(); ++index) {
        const Learner& learner = findings.work.learners[index];
        const CourseProgress& record = learner.recordOf(findings.course.id);
        OrderedJson line{{"learner", learner.name},
                         {"done", inCourseOrder(record.pagesDone(), findings)},
                         {"shown", inCourseOrder(record.pagesOnlyShown(), findings)},
                         {"hinted", pagesStanding(findings, index, Standing::Hinted)},
                         {"skipped", pagesStanding(findings, index, Standing::Skipped)},
                         {"badges", record.badges},
                         {"file", learner.handIn ? OrderedJson(learner.handInPath) : OrderedJson()},
                         {"saved", handInTime(learner).empty() ? OrderedJson() : OrderedJson(learner.handIn->savedAt)},
                         {"late", learner.late},
                         {"notes", remarksOn(learner, findings.course)},
                         {"problems", problemTexts(learner)}};
        if (findings.homework != nullptr) line["code"] = codeJson(*findings.homework, learner);
        lines += line.dump(-1, ' ', false, OrderedJson::error_handler_t::replace) + "\n";
    }
    return lines;
}

std::string classCsv(const ClassFindings& findings, CsvSeparator separator) {
    const std::vector<TaskResults> tasks =
        findings.homework != nullptr ? findings.homework->results() : std::vector<TaskResults>();
    TableRow heading{"learner", "saved_utc", "done", "hinted", "shown", "skipped", "badges", "notes"};
    for (const TaskResults& results : tasks) heading.emplace_back(results.task->id);
    for (const PageStanding& standing : findings.standing.pages) {
        const Page& page = findings.course.pages[standing.page];
        heading.push_back(tr("Page {}: {}", page.number, page.title));
    }

    std::string csv = "\uFEFF" + csvLine(heading, separator);
    for (size_t index = 0; index < findings.work.learners.size(); ++index) {
        const Learner& learner = findings.work.learners[index];
        TableRow row{learner.name, handInTime(learner)};
        addCounts(row, findings, index, "");
        row.push_back(learner.handIn ? std::to_string(learner.recordOf(findings.course.id).badges.size()) : "");
        std::vector<std::string> remarks = remarksOn(learner, findings.course);
        for (std::string& problem : problemTexts(learner)) remarks.push_back(std::move(problem));
        row.push_back(fmt::to_string(fmt::join(remarks, " ")));
        for (const TaskResults& results : tasks) row.push_back(resultCell(*findings.homework, learner, results.task));
        for (const PageStanding& page : findings.standing.pages)
            row.push_back(page.standings[index] == Standing::Unseen ? "" : wordFor(page.standings[index]));
        csv += csvLine(row, separator);
    }
    return csv;
}

std::string classText(const ClassFindings& findings) {
    return learnersText(findings) + hardestText(findings) + wrongAnswersText(findings) +
           (findings.homework != nullptr ? homeworkText(*findings.homework) : "");
}

}  // namespace hitbox
