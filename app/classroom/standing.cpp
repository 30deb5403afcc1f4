#include "classroom/standing.h"

#include <ctime>

#include "base/number.h"
#include "course/page_view.h"
#include "course/route.h"

namespace hitbox {
namespace {

void countWrongAnswer(std::vector<WrongAnswer>& answers, const WrongAnswer& given) {
    const auto same = std::find_if(answers.begin(), answers.end(), [&](const WrongAnswer& answer) {
        return answer.option == given.option && answer.number == given.number;
    });
    (same == answers.end() ? answers.emplace_back(WrongAnswer{given.option, given.number}) : *same).learners += 1;
}

PageStanding standingOfPage(const ClassWork& work, const Course& course, size_t index) {
    const Page& page = course.pages[index];
    PageStanding standing{.page = index};
    standing.standings.reserve(work.learners.size());
    for (const Learner& learner : work.learners) {
        const CourseProgress& record = learner.recordOf(course.id);
        standing.standings.push_back(standingOn(page, record));
        if (isStuckOn(page, record)) ++standing.stuck;
        for (const WrongAnswer& answer : wrongAnswersOf(page, record)) countWrongAnswer(standing.wrongAnswers, answer);
    }
    std::sort(standing.wrongAnswers.begin(), standing.wrongAnswers.end(),
              [](const WrongAnswer& a, const WrongAnswer& b) {
                  return std::tie(b.learners, a.option, a.number) < std::tie(a.learners, b.option, b.number);
              });
    return standing;
}

std::string proseAtTask(const Page& page, const Prose& prose) {
    const std::optional<Game> game = page.game ? std::optional(page.game->start()) : std::nullopt;
    return oneLine(writerFor(page, tableauAt(page, turnOfTask(page)).scene, game, false).text(prose));
}

}  // namespace

Standing standingOn(const Page& page, const CourseProgress& record) {
    switch (record.outcomeOf(page.id)) {
        case TaskOutcome::Solved: return Standing::Solved;
        case TaskOutcome::Hinted: return Standing::Hinted;
        case TaskOutcome::Unrecorded: return Standing::Done;
        case TaskOutcome::Shown: return Standing::Shown;
        case TaskOutcome::Skipped: return Standing::Skipped;
        case TaskOutcome::Open: break;
    }
    return record.seen.contains(page.id) || record.tasks.contains(page.id) ? Standing::Begun : Standing::Unseen;
}

bool isStuckOn(const Page& page, const CourseProgress& record) {
    if (!page.task) return false;
    const Standing standing = standingOn(page, record);
    if (standing != Standing::Begun) return standing == Standing::Shown || standing == Standing::Skipped;
    const auto task = record.tasks.find(page.id);
    if (task != record.tasks.end()) return task->second.attempts > 0 || task->second.hints > 0;
    // Progress of format 1 does not tell a skipped task from one that was only looked at.
    return record.tasks.empty() && !record.path.empty() && record.path.back() != page.id;
}

std::vector<WrongAnswer> wrongAnswersOf(const Page& page, const CourseProgress& record) {
    if (!page.task || !page.task->isQuestion()) return {};
    const std::vector<Option>& options = page.task->options;
    std::vector<WrongAnswer> answers;
    std::vector<int> chosen;
    if (const auto task = record.tasks.find(page.id); task != record.tasks.end()) {
        if (page.task->kind == TaskKind::Number) {
            for (const double number : task->second.wrongNumbers) countWrongAnswer(answers, {.number = number});
        }
        // A foreseen number is recorded in both ways.
        if (answers.empty()) chosen = task->second.wrongOptions;
    }
    if (const auto guess = record.guesses.find(page.id); guess != record.guesses.end()) chosen.push_back(guess->second);
    for (const int number : chosen) {
        // The page may have been edited since.
        const auto option = static_cast<size_t>(number);
        if (option >= options.size() || options[option].correct) continue;
        countWrongAnswer(answers, page.task->kind == TaskKind::Number ? WrongAnswer{.number = options[option].value}
                                                                      : WrongAnswer{.option = option});
    }
    for (WrongAnswer& answer : answers) answer.learners = 1;
    return answers;
}

std::string questionText(const Page& page) {
    return proseAtTask(page, page.task->prompt);
}

std::string answerText(const Page& page, const WrongAnswer& answer) {
    return answer.option ? proseAtTask(page, page.task->options[*answer.option].text) : exactNumber(answer.number);
}

PageTally tallyOf(const CourseProgress& record) {
    PageTally tally{.done = record.done.size()};
    for (const auto& [page, task] : record.tasks) {
        const TaskOutcome outcome = record.outcomeOf(page);
        if (outcome == TaskOutcome::Solved) ++tally.solved;
        if (outcome == TaskOutcome::Hinted) ++tally.hinted;
        if (outcome == TaskOutcome::Shown) ++tally.shown;
        if (outcome == TaskOutcome::Skipped) ++tally.skipped;
    }
    return tally;
}

ClassStanding standingOf(const ClassWork& work, const Course& course) {
    ClassStanding all;
    if (course.pages.empty()) return all;
    for (const size_t index : routeOrder(course)) {
        PageStanding page = standingOfPage(work, course, index);
        if (page.reached() == 0) continue;
        if (page.stuck > 0) all.hardest.push_back(all.pages.size());
        if (!page.wrongAnswers.empty()) all.misjudged.push_back(all.pages.size());
        all.pages.push_back(std::move(page));
    }
    std::stable_sort(all.hardest.begin(), all.hardest.end(),
                     [&](size_t a, size_t b) { return all.pages[a].stuck > all.pages[b].stuck; });
    std::stable_sort(all.misjudged.begin(), all.misjudged.end(), [&](size_t a, size_t b) {
        return all.pages[a].wrongAnswers.front().learners > all.pages[b].wrongAnswers.front().learners;
    });
    return all;
}

std::vector<std::string> remarksOn(const Learner& learner, const Course& course) {
    std::vector<std::string> remarks = learner.notes;
    if (learner.late) remarks.insert(remarks.begin(), tr("It was handed in late."));
    if (!learner.handIn || !learner.recordOf(course.id).done.empty()) return remarks;
    for (const auto& [id, record] : learner.handIn->progress.courses) {
        if (id == course.id || record.done.empty()) continue;
        remarks.push_back(tr("Their progress is in another course, {}.", inQuotes(id)));
        break;
    }
    return remarks;
}

std::string handInTime(const Learner& learner) {
    if (!learner.handIn || learner.handIn->savedAt <= 0) return {};
    const auto seconds = static_cast<std::time_t>(learner.handIn->savedAt);
    std::tm time{};
    if (gmtime_r(&seconds, &time) == nullptr) return {};
    return fmt::format("{}-{:02}-{:02} {:02}:{:02}", int64_t{time.tm_year} + 1900, time.tm_mon + 1, time.tm_mday,
                       time.tm_hour, time.tm_min);
}

}  // namespace hitbox
