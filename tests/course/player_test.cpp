#include "course/player.h"

#include <gtest/gtest.h>

#include "course/courses.h"
#include "course/gallery.h"
#include "course/practice.h"
#include "course/route.h"
#include "pairs/collide.h"

namespace hitbox {
namespace {

class FixturePlayer : public testing::Test {
protected:
    const Course course = fixtureCourse();
    Progress progress;
    Player player{course, progress};
};

TEST_F(FixturePlayer, ATaskEarnsItsBadgeAndReleasesTheRestOfThePage) {
    player.revealAll();
    EXPECT_FALSE(player.goalMet());
    Shape& crate = player.visit().scene.now().shapes[0].shape;
    crate = placedAt(crate, {181, position(crate).y});
    ASSERT_TRUE(player.goalMet());
    player.solve();
    EXPECT_EQ(player.record().badges.count("tidy"), 1);
    EXPECT_TRUE(player.moreToReveal());
    player.jumpTo(2);
    ASSERT_EQ(player.exits().size(), 1);
    EXPECT_EQ(player.exits()[0].page, 5);
}

TEST_F(FixturePlayer, SkippingEarnsNothingAndBackRetracesTheBranch) {
    player.revealAll();
    player.next();
    EXPECT_TRUE(player.record().done.empty());
    player.jumpTo(2);
    ASSERT_EQ(player.exits().size(), 2);
    player.take(player.exits()[1]);
    EXPECT_EQ(player.page().number, 5);
    player.back();
    EXPECT_EQ(player.page().number, 3);
}

TEST_F(FixturePlayer, ADonePageReopensAsItEndedAndAFirstJumpLeavesNoTrail) {
    player.jumpTo(1);
    player.revealAll();
    player.choose(0);
    player.next();
    player.back();
    EXPECT_TRUE(player.visit().solved);
    EXPECT_TRUE(Player(course, progress).visit().solved);
    EXPECT_EQ(player.record().path, std::vector<std::string>{"predict"});
    player.previous();
    EXPECT_TRUE(player.taskOpen());
    player.previous();
    EXPECT_FALSE(player.taskShown());
}

TEST_F(FixturePlayer, AWrongGuessStaysWrongAfterBackAndAfterARestart) {
    player.jumpTo(1);
    player.revealAll();
    player.choose(1);
    player.next();
    player.back();
    EXPECT_EQ(player.visit().tried, std::set<size_t>{1});
    const Player restarted(course, progress);
    EXPECT_EQ(restarted.visit().tried, std::set<size_t>{1});
    EXPECT_EQ(restarted.visit().remarks.back().tone, Remark::Tone::Wrong);

    progress.courses[course.id].guesses.clear();
    const Player withoutRecord(course, progress);
    EXPECT_TRUE(withoutRecord.visit().solved);
    EXPECT_TRUE(withoutRecord.visit().remarks.empty());
}

TEST_F(FixturePlayer, RevealingRepliesToTheClassAndThenGivesTheAnswer) {
    player.jumpTo(2);
    player.revealAll();
    player.visit().vote.number = 7;
    player.revealAnswer();
    EXPECT_TRUE(player.visit().solved);
    EXPECT_EQ(player.visit().remarks.front().text[0].text, "Square first.");
}

TEST(BuiltInCourse, OnlyTheLandingPageDemandsABadge) {
    const Course course = builtInCourse();
    const std::map<size_t, Prerequisite> demands = prerequisites(course);
    ASSERT_EQ(demands.size(), 1);
    const auto& [page, demand] = *demands.begin();
    EXPECT_EQ(course.pages[page].number, 18);
    EXPECT_EQ(demand.badge, "gravity");
    EXPECT_EQ(course.pages[demand.earnedOn].number, 17);
}

TEST_F(FixturePlayer, ANamelessBadgeClosesNoExit) {
    progress.courses[course.id].badges.insert("");
    EXPECT_EQ(player.exits().size(), 1);
}

TEST_F(FixturePlayer, EachWrongAnswerGetsItsOwnReply) {
    player.jumpTo(2);
    player.revealAll();
    player.answerNumber(7);
    EXPECT_EQ(player.visit().remarks.back().text[0].text, "Square first.");
    player.answerNumber(25.001);
    EXPECT_EQ(player.visit().remarks.back().text[0].text, "No.");
    EXPECT_TRUE(player.holdsShapes());
    player.answerNumber(25);
    EXPECT_FALSE(player.holdsShapes());

    player.jumpTo(1);
    player.revealAll();
    player.choose(1);
    EXPECT_TRUE(player.visit().solved);
    EXPECT_EQ(player.visit().remarks.back().text[0].text, "Tangency hits.");
}

TEST_F(FixturePlayer, ResumesAfterPagesAreRemovedAndRenumbered) {
    player.jumpTo(1);
    player.jumpTo(3);
    Course edited = course;
    edited.pages = {course.pages[5], course.pages[1]};
    edited.pages[1].number = 70;
    EXPECT_EQ(Player(edited, progress).page().number, 70);
    EXPECT_EQ(player.record().seen.count("choice"), 1);
}

TEST(BuiltInCourse, EveryBranchPlaysToTheEndWhetherTasksAreDoneOrSkipped) {
    const Course course = builtInCourse();
    std::set<std::string> testedBadges;
    for (const Page& page : course.pages) {
        for (const Exit& exit : page.exits) testedBadges.insert({exit.ifBadge, exit.unlessBadge});
    }
    using Position = std::pair<size_t, std::set<std::string>>;
    std::set<Position> met{{0, {}}};
    std::vector<Position> open(met.begin(), met.end());
    std::set<size_t> visited;
    int endings = 0;
    while (!open.empty()) {
        const Position position = open.back();
        open.pop_back();
        visited.insert(position.first);
        for (const bool skips : {false, true}) {
            Progress progress;
            progress.courses[course.id] = {0, {}, {}, position.second, {course.pages[position.first].id}};
            Player player(course, progress);
            player.revealAll();
            if (!skips && player.taskOpen()) {
                // check-lessons runs the code tasks' solutions.
                player.page().task->kind == TaskKind::Code ? player.solve() : player.showMe();
                ASSERT_TRUE(player.visit().solved) << player.page().file;
            }
            std::set<std::string> badges = player.record().badges;
            std::erase_if(badges, [&](const std::string& badge) { return testedBadges.count(badge) == 0; });
            ASSERT_FALSE(player.exits().empty());
            for (const Exit& exit : player.exits()) {
                endings += exit.page ? 0 : 1;
                if (exit.page && met.emplace(*course.indexOfNumber(*exit.page), badges).second)
                    open.emplace_back(*course.indexOfNumber(*exit.page), badges);
            }
        }
    }
    EXPECT_EQ(visited.size(), course.pages.size());
    EXPECT_GT(endings, 0);
}

TEST(BuiltInCourse, NextAloneReachesTheEnd) {
    const Course course = builtInCourse();
    Progress progress;
    Player player(course, progress);
    for (int press = 0; press < 2000 && !player.finished(); ++press) player.next();
    EXPECT_TRUE(player.finished()) << "stuck near " << player.page().file;
}

TEST(BuiltInCourse, IsMostlyTasksAndExplainsEveryMistake) {
    const Course course = builtInCourse();
    std::set<std::string> explained;
    size_t tasks = 0;
    for (const Page& page : course.pages) {
        explained.insert(page.explains.begin(), page.explains.end());
        tasks += page.task ? 1 : 0;
    }
    EXPECT_GE(course.pages.size(), 40);
    EXPECT_GE(4 * tasks, 3 * course.pages.size());
    for (const Mistake& mistake : allMistakes()) EXPECT_EQ(explained.count(std::string(mistake.id)), 1) << mistake.id;
    EXPECT_EQ(explained.count("unknown-field") + explained.count("no-return"), 2);
}

TEST(Gallery, EachComparedCaseFoolsItsMistake) {
    std::set<const Mistake*> exposed;
    for (const CornerCase& entry : builtInGallery()) {
        if (!entry.scene.compare) continue;
        const Trace trace = entry.scene.trace();
        EXPECT_NE(mistakenVerdict(*entry.scene.compare, entry.scene.shapeA(), entry.scene.shapeB(), trace.touching),
                  trace.hit)
            << entry.name;
        exposed.insert(entry.scene.compare);
    }
    EXPECT_EQ(exposed.size(), allMistakes().size());
}

TEST(Practice, AsksAboutLaterShapesOnlyOnceTheyAreReached) {
    Course course{.id = builtInCourse().id, .pages = {Page{}, Page{}}};
    course.pages[0].id = "early";
    course.pages[0].number = 9;
    course.pages[1].id = "later";
    course.pages[1].number = 80;
    Progress progress;
    progress.courses[course.id].seen = {"early"};
    EXPECT_EQ(syllabusReached(course, progress), Syllabus::FirstShapes);
    progress.courses[course.id].seen.insert("later");
    EXPECT_EQ(syllabusReached(course, progress), Syllabus::EveryShape);

    Random random(5);
    std::set<std::string> laterTopics;
    for (int round = 0; round < 400; ++round) {
        const Question first = askQuestion(random, {{"ray-rect", 5}});
        ASSERT_TRUE(isUprightKind(first.scene.shapeA()) && isUprightKind(first.scene.shapeB()));
        const Question any = askQuestion(random, {}, Syllabus::EveryShape);
        ASSERT_TRUE(any.answers.at(any.right).starts_with(any.scene.trace().hit ? "Hit" : "Miss")) << any.topic;
        if (!isUprightKind(any.scene.shapeA()) || !isUprightKind(any.scene.shapeB())) laterTopics.insert(any.topic);
    }
    EXPECT_EQ(laterTopics.size(), 8);
}

TEST(Practice, MarksTheTrueAnswerAndFavoursBoundariesAndWeakSpots) {
    Random random(12);
    int touching = 0;
    size_t nearMisses = 0;
    std::array<int, 2> rims{};
    for (int round = 0; round < 2000; ++round) {
        const bool weak = round % 2 == 1;
        const Question question = askQuestion(random, weak ? WeakSpots{{"point-rim", 2}} : WeakSpots{});
        const Trace trace = question.scene.trace();
        ASSERT_TRUE(question.answers.at(question.right).starts_with(trace.hit ? "Hit" : "Miss"));
        for (const auto& [answer, why] : question.nearMisses) {
            ASSERT_GT(answer, question.right);
            ASSERT_NE(why.find("rejects first"), std::string::npos);
        }
        nearMisses += question.nearMisses.size();
        touching += trace.exactlyTouching ? 1 : 0;
        rims[weak ? 1 : 0] += question.topic == "point-rim" ? 1 : 0;
    }
    EXPECT_GT(touching, 500);
    EXPECT_GT(nearMisses, 50);
    EXPECT_GT(rims[1], 4 * rims[0]);

    WeakSpots spots;
    const Question question = askQuestion(random, spots);
    recordAnswer(spots, question, question.right + 1);
    EXPECT_EQ(spots[question.topic], 1);
    recordAnswer(spots, question, question.right);
    EXPECT_EQ(spots[question.topic], 0);
}

}  // namespace
}  // namespace hitbox
