// Pages that hold a world: their values, directions, solutions, faults and handout.
#include <gmock/gmock.h>

#include "course/courses.h"
#include "course/facts.h"
#include "course/handout.h"
#include "course/lint.h"
#include "course/player.h"

namespace hitbox {
namespace {

using testing::HasSubstr;

class WorldPage : public testing::Test {
protected:
    double valueOf(std::string_view name) const {
        const Facts facts = player.facts();
        return std::get<double>(findFact(facts, name)->value);
    }

    Course course =
        loadCourse({fixture("lessons/format-3/course.toml"), fixture("lessons/format-3/5-a-world.md")}, "fixture")
            .course;
    Progress progress;
    Player player{course, progress};
};

TEST_F(WorldPage, TheStepOnShowFollowsFromTheTurn) {
    EXPECT_EQ(valueOf("hero.x"), 7);
    player.next();
    EXPECT_EQ(valueOf("hero.x"), 11);
    EXPECT_EQ(valueOf("hero.column"), 1);
    EXPECT_EQ(player.visit().replayFrom, 3);
    player.next();
    EXPECT_EQ(valueOf("step"), 2);
    player.visit().world.advance({1, 0});
    player.back();
    EXPECT_EQ(valueOf("step"), 6);
}

TEST_F(WorldPage, TheTaskStartsAfreshAndItsSolutionStopsAtTheGoal) {
    player.revealAll();
    EXPECT_EQ(player.visit().scene.now(), player.page().scene);
    EXPECT_EQ(valueOf("step"), 0);
    player.showMe();
    ASSERT_TRUE(player.visit().solved);
    EXPECT_EQ(valueOf("vanished"), 1);
    EXPECT_LE(valueOf("step"), 10);
    player.previous();
    EXPECT_TRUE(player.taskOpen());
    EXPECT_EQ(valueOf("left"), 1);
}

TEST_F(WorldPage, TheLearnersPlayStaysUntilATurnDirectsTheWorld) {
    player.revealAll();
    player.showMe();
    player.visit().world.advance({});
    const double step = valueOf("step");
    player.next();
    EXPECT_EQ(valueOf("step"), step);
    player.next();
    EXPECT_EQ(valueOf("hero.bottom"), 10);
    EXPECT_EQ(valueOf("normal.y"), -1);
    EXPECT_FALSE(player.visit().staging.showsContacts);
}

TEST_F(WorldPage, TheHandoutDrawsTheStartAndTheAnswer) {
    const std::string html = courseHandout(course);
    EXPECT_THAT(html, HasSubstr("Undo the move, step 0."));
    EXPECT_THAT(html, HasSubstr("Sweep, step 5."));
}

/// The keys start on line 7.
std::string faultsOfWorld(const std::string& keys, const std::string& body = "You: Hello.", int format = 3) {
    const std::vector<NamedFile> files{pageFile(1,
                                                "format = " + std::to_string(format) +
                                                    "\nshapes = [{ name = 'ball', kind = 'circle', x = 0, y = 0, "
                                                    "radius = 1, velocity = [2, 0], response = 'stop' },\n"
                                                    "'wall=rect:10,-5,2,10']\n" +
                                                    keys,
                                                body)};
    std::string faults;
    for (const Problem& problem :
         lintCourse(loadCourse(files, "dir"), files, {.hasGlyph = [](char32_t) { return true; }}))
        faults += problem.text();
    return faults;
}

TEST(WorldFaults, OfKeysAndDirectionsSayWhatToDo) {
    EXPECT_EQ(faultsOfWorld("", "You: A. [PLAY to Contact] [set ball.velocity to -1, 0] [step 3]"), "");
    EXPECT_THAT(faultsOfWorld("", "You: A.", 2), HasSubstr("a world needs format = 3"));
    EXPECT_THAT(faultsOfWorld("watch = ['ball.sped']"), HasSubstr("'ball.speed'"));
    EXPECT_THAT(faultsOfWorld("locked = ['ball']"), HasSubstr("1.md:7: a world's shapes are all locked"));
    EXPECT_THAT(faultsOfWorld("", "You: A. [play]"), HasSubstr("set stop_after"));
    EXPECT_THAT(faultsOfWorld("", "You: A. [play left 3]"), HasSubstr("give a shape a 'steer'"));
    EXPECT_THAT(faultsOfWorld("", "You: A. [play 7000] [play 7000]"), HasSubstr("7200 steps at most"));
    EXPECT_THAT(faultsOfWorld("", "You: A. [set velocity to -1, 0] [step to contact]"), HasSubstr("does not come"));
}

TEST(WorldFaults, ASolutionIsPlayed) {
    const std::string task = "[task]\nprompt = 'P'\ngoal = ['ball.x == 9']\nsolution = ";
    EXPECT_EQ(faultsOfWorld(task + "['to contact']"), "");
    EXPECT_THAT(faultsOfWorld(task + "['wait 2']"), HasSubstr("it ends with step = 2, ball.x = 4"));
    EXPECT_THAT(faultsOfWorld(task + "['ball = 9, 0']"), HasSubstr("add it to 'movable'"));
    EXPECT_THAT(faultsOfWorld(task + "['method = undo']"), HasSubstr("not among the page's"));
    EXPECT_THAT(faultsOfWorld(task + "['wait 9']\ndirections = '[step 9]'"), HasSubstr("already solved"));
    EXPECT_THAT(faultsOfWorld(task + "['wait 9']\nattempt = [{ when = ['step == 2'], reply = 'Ouch', rewind = 1 }]"),
                HasSubstr("stopped on the way: Ouch"));
}

TEST(WorldFaults, ItsVerbsAreTextOnOtherPages) {
    const LoadedCourse loaded = loadCourse({pageFile(1, "format = 2", "You: See [step 1] again.")}, "dir");
    ASSERT_THAT(loaded.problems, testing::IsEmpty());
    EXPECT_EQ(FactWriter({}, {}, false).text(loaded.course.pages[0].dialogue.beforeTask[0].blocks[0].prose),
              "See [step 1] again.");
}

}  // namespace
}  // namespace hitbox
