#include "course/lint.h"

#include <map>
#include <set>

#include "base/message.h"
#include "base/text.h"
#include "base/typography.h"
#include "base/unicode.h"
#include "course/course_translation.h"
#include "course/direction_lint.h"
#include "course/entities.h"
#include "course/facts.h"
#include "course/page_view.h"

namespace hitbox {
namespace {

/// How many of a page's exits can ever be offered: none after a plain GOTO, which always wins.
size_t liveExits(const Page& page) {
    bool choiceBefore = false;
    for (size_t index = 0; index < page.exits.size(); ++index) {
        const Exit& exit = page.exits[index];
        if (exit.label.empty() && exit.ifBadge.empty() && exit.unlessBadge.empty() && !choiceBefore) return index + 1;
        choiceBefore = choiceBefore || !exit.label.empty();
    }
    return page.exits.size();
}

struct Reach {
    std::vector<bool> pages;
    std::set<std::string> badges;
    std::vector<std::vector<size_t>> comesFrom;
    std::vector<size_t> endings;
};

/// Follows every GOTO from the first page. One that needs a badge waits until a page with that badge is reached.
Reach explore(const Course& course) {
    Reach reach{std::vector<bool>(course.pages.size()), {}, std::vector<std::vector<size_t>>(course.pages.size())};
    using Edge = std::pair<size_t, const Exit*>;
    std::vector<Edge> open;
    std::map<std::string, std::vector<Edge>> waiting;
    const auto visit = [&](size_t index) {
        const Page& page = course.pages[index];
        reach.pages[index] = true;
        for (const Exit& exit : std::span(page.exits).first(liveExits(page))) open.emplace_back(index, &exit);
        if (!page.badge.empty() && reach.badges.insert(page.badge).second)
            open.insert(open.end(), waiting[page.badge].begin(), waiting[page.badge].end());
    };
    for (visit(0); !open.empty();) {
        const Edge edge = open.back();
        open.pop_back();
        const Exit& exit = *edge.second;
        if (!exit.ifBadge.empty() && reach.badges.count(exit.ifBadge) == 0) {
            waiting[exit.ifBadge].push_back(edge);
        } else if (const auto target = exit.page ? course.indexOfNumber(*exit.page) : std::nullopt) {
            reach.comesFrom[*target].push_back(edge.first);
            if (!reach.pages[*target]) visit(*target);
        } else {
            reach.endings.push_back(edge.first);
        }
    }
    return reach;
}

/// Each search reads every badge, so only the first names get one: more than an author mends between two runs.
class BadgeAdviser {
public:
    explicit BadgeAdviser(const std::set<std::string>& badges) : badges_(badges.begin(), badges.end()) {}

    std::string adviceFor(const std::string& badge) {
        constexpr size_t kMostSearches = 50;
        if (const auto known = given_.find(badge); known != given_.end()) return known->second;
        if (given_.size() == kMostSearches) return "";
        const auto closest = closestName(badge, badges_);
        return given_[badge] = closest ? tr("did you mean {}?", inQuotes(*closest)) : "";
    }

private:
    std::vector<std::string_view> badges_;
    std::map<std::string, std::string> given_;
};

void lintRoutes(const Course& course, std::vector<Problem>& problems) {
    Reach reach = explore(course);
    std::vector<bool> finishes(course.pages.size());
    while (!reach.endings.empty()) {
        const size_t index = reach.endings.back();
        reach.endings.pop_back();
        if (!finishes[index])
            reach.endings.insert(reach.endings.end(), reach.comesFrom[index].begin(), reach.comesFrom[index].end());
        finishes[index] = true;
    }
    BadgeAdviser adviser(reach.badges);
    for (size_t index = 0; index < course.pages.size(); ++index) {
        const Page& page = course.pages[index];
        if (!reach.pages[index])
            problems.push_back({page.file, page.numberLine,
                                tr("page {} is unreachable: no GOTO that can be taken leads to it", page.number)});
        const size_t live = liveExits(page);
        for (size_t position = 0; position < page.exits.size(); ++position) {
            const Exit& exit = page.exits[position];
            const auto report = [&](const std::string& cause) { problems.push_back({page.file, exit.line, cause}); };
            if (position >= live) report(tr("dead GOTO: the one before it always applies"));
            if (reach.pages[index] && !finishes[index] && exit.page <= page.number)
                report(tr("this GOTO closes a loop that has no way out"));
            for (const std::string& badge : {exit.ifBadge, exit.unlessBadge}) {
                if (badge.empty() || reach.badges.count(badge) != 0) continue;
                report(withAdvice(tr("the badge {} cannot be earned: no reachable page awards it", inQuotes(badge)),
                                  adviser.adviceFor(badge)));
            }
        }
    }
}

/// Recorded input is written by trial, so its author needs to know where it got to.
std::string valuesAskedBy(const Goal& goal, const Facts& facts) {
    const FactWriter writer(facts, {}, false);
    const auto valueOf = [&](const std::string& name) { return name + " = " + writer.text({name, Span::Style::Live}); };
    std::string values = valueOf("step");
    for (const Condition& condition : goal) values += ", " + valueOf(condition.fact);
    return values;
}

/// The reply that would stop a learner who played the solution's moves.
const AttemptReply* lossOnTheWay(const Page& page) {
    const Tableau answer = tableauOfAnswer(page);
    WorldPlayer world = perform(page, answer.scene, answer.playback).world;
    const int last = world.step();
    for (world.seek(0); world.step() < last; world.forward()) {
        if (const AttemptReply* loss = lossAt(page, answer.scene, world)) return loss;
    }
    return nullptr;
}

void lintTask(const Page& page, const LintTools& tools, std::vector<Problem>& problems) {
    const Task& task = *page.task;
    bool solvedAtStart = false;
    bool solutionWorks = true;
    std::string failure = tr("the stored solution does not solve the task");
    if (task.kind == TaskKind::Arrange) {
        solvedAtStart = isMet(task.goal, sceneFacts(page.scene));
        solutionWorks = isMet(task.goal, sceneFacts(task.solvedScene));
    } else if (task.kind == TaskKind::Play && page.scene.world) {
        solvedAtStart = isMet(task.goal, factsAt(page, tableauAt(page, turnOfTask(page))));
        const Facts ending = factsAt(page, tableauOfAnswer(page));
        solutionWorks = isMet(task.goal, ending);
        failure = tr("the stored solution does not solve the task: it ends with {}", valuesAskedBy(task.goal, ending));
        if (const AttemptReply* loss = lossOnTheWay(page)) {
            solutionWorks = false;
            failure =
                tr("the stored solution is stopped on the way: {}", FactWriter(ending, {}, false).text(loss->text));
        }
    } else if (task.kind == TaskKind::Play) {
        Game game = page.game->start();
        solvedAtStart = isMet(task.goal, game.facts());
        playMoves(game, task.solvingMoves);
        solutionWorks = isMet(task.goal, game.facts());
    } else if ((task.kind == TaskKind::Code || task.isPuzzle()) && tools.checkCode) {
        Submission submission = task.starter;
        // Empty blanks cannot be submitted.
        solvedAtStart =
            isComplete(task.puzzle.start) && tools.checkCode(submission).verdict == CodeReport::Verdict::Passes;
        submission.source = task.solvedSource;
        const CodeReport report = tools.checkCode(submission);
        solutionWorks = report.verdict == CodeReport::Verdict::Passes;
        failure = tr("the stored solution does not solve the task: {}", report.message);
    }
    if (solvedAtStart) problems.push_back({page.file, task.line, tr("the task is already solved at the start")});
    if (!solutionWorks) problems.push_back({page.file, task.line, failure});
}

void lintPythonTask(const Page& twin, const LintTools& tools, std::vector<Problem>& problems) {
    const size_t before = problems.size();
    lintTask(twin, tools, problems);
    for (Problem& problem : std::span(problems).subspan(before)) problem.cause = tr("in Python, {}", problem.cause);
}

void lintGlyphs(const NamedFile& file, const LintTools& tools, std::vector<Problem>& problems) {
    const std::string text = decodeText(file);
    int line = 1;
    int reportedLine = 0;
    for (size_t at = 0; at < text.size();) {
        const size_t start = at;
        const char32_t letter = nextCodePoint(text, at);
        if (letter == U'\n') ++line;
        if (letter < 0x80 || line == reportedLine || tools.hasGlyph(letter)) continue;
        reportedLine = line;
        problems.push_back({file.name, line, missingGlyph(text.substr(start, at - start), letter)});
    }
}

/// A character that is written as an entity may be in code, where it stands for itself; so this is only a warning.
void lintEntities(const NamedFile& file, const LintTools& tools, std::vector<Problem>& warnings) {
    constexpr std::string_view kInEntity = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789#";
    const std::string text = decodeText(file);
    int number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        for (size_t start = line.find('&'); start != std::string_view::npos; start = line.find('&', start + 1)) {
            const size_t end = line.find_first_not_of(kInEntity, start + 1);
            if (end == std::string_view::npos || line[end] != ';') continue;
            const std::string_view entity = line.substr(start, end + 1 - start);
            const std::string meaning = withBreakableSpaces(entityText(entity));
            size_t at = 0;
            const char32_t letter = meaning.empty() ? U' ' : nextCodePoint(meaning, at);
            if (letter < 0x80 || tools.hasGlyph(letter)) continue;
            warnings.push_back({file.name, number, missingGlyph(entity, letter)});
            break;
        }
    }
}

void sortByPlace(std::vector<Problem>& problems) {
    std::stable_sort(problems.begin(), problems.end(), [](const Problem& a, const Problem& b) {
        return std::tie(a.file, a.line) < std::tie(b.file, b.line);
    });
}

std::set<std::string> filesOfPages(const Course& course) {
    std::set<std::string> names;
    for (const Page& page : course.pages) names.insert(page.file);
    return names;
}

}  // namespace

std::string missingGlyph(std::string_view written, char32_t letter) {
    return tr("missing glyph: the built-in fonts cannot draw {} (U+{:04X})", inQuotes(written),
              static_cast<uint32_t>(letter));
}

std::vector<Problem> lintCourse(const LoadedCourse& loaded, const std::vector<NamedFile>& files,
                                const LintTools& tools) {
    std::vector<Problem> problems = loaded.problems;
    const std::set<std::string> read = filesOfPages(loaded.course);
    for (const Page& page : loaded.course.pages) {
        if (page.task) lintTask(page, tools, problems);
        if (page.inPython && page.task && page.task->runsCode()) lintPythonTask(*page.inPython, tools, problems);
        for (Problem& problem : lintDirections(page)) problems.push_back(std::move(problem));
    }
    // With a page unread or a GOTO dead, most pages after it would look unreachable too.
    if (loaded.problems.empty()) lintRoutes(loaded.course, problems);
    for (const NamedFile& file : files) {
        if (read.count(file.name) != 0 || (loaded.problems.empty() && isCourseFile(file.name)))
            lintGlyphs(file, tools, problems);
    }
    if (loaded.problems.empty()) {
        for (Problem& fault : checkTranslations(loaded.course, tools.hasGlyph).faults)
            problems.push_back(std::move(fault));
    }
    sortByPlace(problems);
    return problems;
}

std::vector<Problem> courseWarnings(const LoadedCourse& loaded, const std::vector<NamedFile>& files,
                                    const LintTools& tools) {
    std::vector<Problem> warnings = loaded.warnings;
    const std::set<std::string> read = filesOfPages(loaded.course);
    for (const NamedFile& file : files) {
        if (read.count(file.name) != 0) lintEntities(file, tools, warnings);
    }
    if (loaded.problems.empty()) {
        for (Problem& warning : checkTranslations(loaded.course, tools.hasGlyph).warnings)
            warnings.push_back(std::move(warning));
    }
    sortByPlace(warnings);
    return warnings;
}

}  // namespace hitbox
