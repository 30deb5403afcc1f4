#include "course/lint.h"

#include <fmt/core.h>

#include <map>
#include <set>

#include "base/text.h"
#include "base/unicode.h"
#include "course/facts.h"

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
        for (size_t exit = 0; exit < liveExits(page); ++exit) open.emplace_back(index, &page.exits[exit]);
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
    const std::vector<std::string_view> badges(reach.badges.begin(), reach.badges.end());
    for (size_t index = 0; index < course.pages.size(); ++index) {
        const Page& page = course.pages[index];
        if (!reach.pages[index])
            problems.push_back(
                {page.file, page.numberLine,
                 fmt::format("page {} is unreachable: no GOTO that can be taken leads to it", page.number)});
        for (size_t position = 0; position < page.exits.size(); ++position) {
            const Exit& exit = page.exits[position];
            const auto report = [&](const std::string& cause) { problems.push_back({page.file, exit.line, cause}); };
            if (position >= liveExits(page)) report("dead GOTO: the one before it always applies");
            if (reach.pages[index] && !finishes[index] && exit.page <= page.number)
                report("this GOTO closes a loop that has no way out");
            for (const std::string& badge : {exit.ifBadge, exit.unlessBadge}) {
                if (badge.empty() || reach.badges.count(badge) != 0) continue;
                const auto closest = closestName(badge, badges);
                report(fmt::format("the badge {} cannot be earned: no reachable page awards it{}", inQuotes(badge),
                                   closest ? fmt::format("; did you mean '{}'?", *closest) : ""));
            }
        }
    }
}

void lintTask(const Page& page, const LintTools& tools, std::vector<Problem>& problems) {
    const Task& task = *page.task;
    bool solvedAtStart = false;
    bool solutionWorks = true;
    std::string detail;
    if (task.kind == TaskKind::Arrange) {
        solvedAtStart = isMet(task.goal, sceneFacts(page.scene));
        solutionWorks = isMet(task.goal, sceneFacts(task.solvedScene));
    } else if (task.kind == TaskKind::Play) {
        Game game = page.game->start();
        solvedAtStart = isMet(task.goal, game.facts());
        playMoves(game, task.solvingMoves);
        solutionWorks = isMet(task.goal, game.facts());
    } else if (task.kind == TaskKind::Code && tools.checkCode) {
        Submission submission = task.starter;
        solvedAtStart = tools.checkCode(submission).verdict == CodeReport::Verdict::Passes;
        submission.source = task.solvedSource;
        const CodeReport report = tools.checkCode(submission);
        solutionWorks = report.verdict == CodeReport::Verdict::Passes;
        detail = ": " + report.message;
    }
    if (solvedAtStart) problems.push_back({page.file, task.line, "the task is already solved at the start"});
    if (!solutionWorks)
        problems.push_back({page.file, task.line, "the stored solution does not solve the task" + detail});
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
        problems.push_back({file.name, line,
                            fmt::format("missing glyph: the built-in fonts cannot draw {} (U+{:04X})",
                                        inQuotes(text.substr(start, at - start)), static_cast<uint32_t>(letter))});
    }
}

}  // namespace

std::vector<Problem> lintCourse(const LoadedCourse& loaded, const std::vector<NamedFile>& files,
                                const LintTools& tools) {
    std::vector<Problem> problems = loaded.problems;
    std::set<std::string> read;
    for (const Page& page : loaded.course.pages) {
        read.insert(page.file);
        if (page.task) lintTask(page, tools, problems);
    }
    // With a page unread or a GOTO dead, most pages after it would look unreachable too.
    if (loaded.problems.empty()) lintRoutes(loaded.course, problems);
    for (const NamedFile& file : files) {
        if (read.count(file.name) != 0 || (loaded.problems.empty() && isCourseFile(file.name)))
            lintGlyphs(file, tools, problems);
    }
    std::stable_sort(problems.begin(), problems.end(), [](const Problem& a, const Problem& b) {
        return std::tie(a.file, a.line) < std::tie(b.file, b.line);
    });
    return problems;
}

}  // namespace hitbox
