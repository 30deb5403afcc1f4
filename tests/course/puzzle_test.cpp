// Fill, order and write tasks: read, judged by what the code does, saved and printed.
#include <gmock/gmock.h>
#include <unistd.h>

#include "course/courses.h"
#include "course/facts.h"
#include "course/handout.h"
#include "course/lint.h"
#include "course/player.h"
#include "platform/worker/process_worker.h"

namespace hitbox {
namespace {

using testing::HasSubstr;

class Puzzles : public testing::Test {
protected:
    void openAt(int number) {
        player.jumpTo(*course.indexOfNumber(number));
        player.revealAll();
    }

    /// The reply to a wrong filling, or "right".
    std::string answer(int number, const Filling& filling) {
        openAt(number);
        player.fill(filling);
        player.submit();
        judge.start(player.page(), filling);
        std::optional<Judgement> judgement;
        while (!(judgement = judge.poll())) usleep(500);
        player.takeJudgement(*judgement);
        return player.visit().solved ? "right" : FactWriter({}, {}, false).text(player.visit().remarks.back().text);
    }

    Filling linesOf(int number, const std::vector<size_t>& order) const {
        Filling lines;
        for (const size_t index : order)
            lines.push_back(course.pages[*course.indexOfNumber(number)].task->puzzle.solution[index]);
        return lines;
    }

    const Scene& scene() const { return player.visit().scene.now(); }

    const Course course = builtInCourse();
    Progress progress;
    Player player{course, progress};
    PuzzleJudge judge{makeProcessWorker(HITBOX_WORKER)};
};

TEST_F(Puzzles, WhateverWorksIsRight) {
    EXPECT_EQ(answer(60, {"a.top", ">=", "b.bottom"}), "right");
    EXPECT_EQ(answer(61, linesOf(61, {3, 1, 2, 0, 4})), "right");
    EXPECT_EQ(answer(62, linesOf(62, {1, 3, 0, 2, 4})), "right");
    EXPECT_EQ(answer(63, {"if(!(a.x<b.x+b.width)){return false} // mine"}), "right");
    EXPECT_EQ(answer(64, {"r * r", ">=", "dx * dx + dy * dy"}), "right");
    EXPECT_EQ(answer(65, linesOf(65, {1, 3, 0, 2, 4})), "right");
    EXPECT_EQ(answer(66, {"Math.min(Math.max(circle.y, rect.y), rect.height + rect.y)"}), "right");
}

TEST_F(Puzzles, AWrongAnswerIsShownOnThePagesOwnShapes) {
    EXPECT_THAT(answer(60, {"b.top", "<=", "a.top"}), HasSubstr("they overlap, but your code says miss"));
    EXPECT_TRUE(scene().trace().hit);
    EXPECT_LE(bounds(scene().shapeB()).top, bounds(scene().shapeA()).top);
    EXPECT_EQ(scene().shapeB(), player.page().scene.shapeB());

    EXPECT_THAT(answer(61, linesOf(61, {0, 1, 2, 4, 3})), HasSubstr("they are apart, but your code says hit"));
    EXPECT_LT(bounds(scene().shapeB()).bottom, bounds(scene().shapeA()).top);

    EXPECT_THAT(answer(63, {"if (b.right < a.left) return false;"}), HasSubstr("they only touch"));
    EXPECT_EQ(bounds(scene().shapeB()).right, bounds(scene().shapeA()).left);

    player.showMe();
    EXPECT_EQ(scene(), player.page().scene);
}

TEST_F(Puzzles, AFailureThatThePagesShapesHideIsShownOnOthers) {
    EXPECT_THAT(answer(63, {"if (b.x + 40 <= a.left) return false;"}), HasSubstr("Look at the picture"));
    const Bounds a = bounds(scene().shapeA());
    const Bounds b = bounds(scene().shapeB());
    EXPECT_NE(b.left + 40 <= a.left, b.right <= a.left);
}

TEST_F(Puzzles, CodeThatDoesNotRunIsToldWhereAndWhy) {
    EXPECT_THAT(answer(65, linesOf(65, {0, 2, 3, 1, 4})), HasSubstr("uses 'ny' too early"));
    EXPECT_EQ(player.visit().puzzle.faultyRow, 2);
    EXPECT_THAT(answer(60, {"<=", "<=", "<="}), HasSubstr("an edge, then a sign"));
    EXPECT_THAT(answer(63, {"if (b.right <= a.left return false;"}), HasSubstr("Syntax error"));
    EXPECT_THAT(answer(63, {"if (right <= a.left) return false;"}), HasSubstr("ReferenceError"));
    EXPECT_THAT(answer(63, {"if (b.rigth <= a.left) return false;"}), HasSubstr("spelling"));
    EXPECT_THAT(answer(64, {"dx * dx + dy * dy", ">=", "r * r"}), HasSubstr("always the opposite"));
}

TEST_F(Puzzles, ALearnersOwnAnswerOutlastsShowMeResetAndARestart) {
    openAt(63);
    player.fill({"if (mine"});
    player.showMe();
    player.resetPage();
    EXPECT_EQ(player.visit().puzzle.filling, Filling{"if (mine"});

    const Filling own{"a.top", ">=", "b.bottom"};
    ASSERT_EQ(answer(60, own), "right");
    const Player restarted(course, progress);
    EXPECT_TRUE(restarted.visit().solved);
    EXPECT_EQ(restarted.visit().puzzle.filling, own);
}

TEST_F(Puzzles, ASavedAnswerThatNoLongerFitsIsPassedOver) {
    progress.drafts["hitbox/order-the-checks/blanks"] = "a\nb\nc\nd\ne";
    openAt(61);
    EXPECT_EQ(player.visit().puzzle.filling, player.page().task->puzzle.start);
}

TEST_F(Puzzles, TheHandoutHasTheBlanksAndTheKey) {
    const std::string html = courseHandout(course);
    const size_t key = html.find("id=\"answers\"");
    EXPECT_LT(html.find("if (____________ ____________ ____________)"), key);
    EXPECT_LT(html.find("<li><code>const dx = cx - nx;</code></li>"), key);
    EXPECT_THAT(html.substr(key), HasSubstr("const ny = clamp(circle.y, rect.y, rect.y + rect.height);"));
    EXPECT_LT(html.find("id=\"page-63\""), html.find("id=\"page-13\""));
    EXPECT_LT(html.find("id=\"answer-66\""), html.find("id=\"answer-29\""));
}

std::string faultsOfPuzzle(const std::string& keys, const std::string& shapes = "'point:0,0', 'circle:9,9,3'") {
    const std::vector files{
        pageFile(1, "shapes = [" + shapes + "]\n[task]\nprompt = 'Go'\nfunction = 'point-circle'\n" + keys)};
    const auto check = [](const Submission& submission) {
        CodeChecker checker(makeProcessWorker(HITBOX_WORKER));
        for (checker.check(submission); checker.busy(); checker.poll()) usleep(500);
        return *checker.report();
    };
    std::string faults;
    for (const Problem& problem : lintCourse(loadCourse(files, "dir"), files, {[](char32_t) { return true; }, check}))
        faults += problem.text();
    return faults;
}

TEST(PuzzleFiles, EachFaultIsNamed) {
    const std::string lines =
        "solution = ['const d = dist(point.x, point.y, circle.x, circle.y);', 'return d <= circle.radius;']\n";
    const std::string order = "kind = 'order'\ncode = '___'\n" + lines;
    EXPECT_EQ(faultsOfPuzzle(order), "");
    const std::pair<std::string, std::string> kFaults[]{
        {order + "start = [1, 2]", "already solved"},
        {order + "start = [1, 1]", "1.md:11: start must have each number from 1 to 2 once"},
        {order + "pieces = ['a']", "pieces"},
        {order + "touching = 'miss'", "the canvas follows the other rule"},
        {order + "[[task.attempt]]\nmistake = 'invertd'\nreply = 'No'", "inverted"},
        {"kind = 'order'\ncode = 'x ___'\n" + lines, "on a line of its own"},
        {"kind = 'fill'\ncode = 'return 1'\npieces = ['a']\nsolution = 'a'", "1.md:9: the code has no blank"},
        {"kind = 'fill'\ncode = '___ ___'\npieces = ['a']\nsolution = 'a'", "the code has 2 blanks"},
        {"kind = 'fill'\ncode = '___'\npieces = ['a']\nsolution = 'b'", "is not among the pieces"},
        {"kind = 'write'\ncode = '___ ___'\nsolution = 'b'", "just one ___"},
        {"kind = 'write'\ncode = 'return ___'\nsolution = 'true'", "does not solve the task"}};
    for (const auto& [keys, fault] : kFaults) EXPECT_THAT(faultsOfPuzzle(keys), HasSubstr(fault)) << keys;
    EXPECT_THAT(faultsOfPuzzle(order, "'circle:9,9,3', 'point:0,0'"), HasSubstr("two shapes that this function"));
}

}  // namespace
}  // namespace hitbox
