// Directions: how they are read and checked, and what the player makes of them.
#include <gmock/gmock.h>

#include <random>

#include "course/handout.h"
#include "course/lint.h"
#include "course/page_view.h"
#include "course/player.h"
#include "courses.h"
#include "figure/scene_figure.h"
#include "scene/shape_text.h"

namespace hitbox {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

Course directedCourse() {
    std::vector<NamedFile> files;
    for (const char* name : {"course.toml", "1-arrange.md", "2-number.md", "3-predict.md"})
        files.push_back(fixture(std::string("lessons/format-2/") + name));
    const LoadedCourse loaded = loadCourse(files, "fixture");
    for (const Problem& problem : lintCourse(loaded, files, {[](char32_t) { return true; }}))
        ADD_FAILURE() << problem.text();
    return loaded.course;
}

/// The dialogue starts on line 8.
constexpr const char* kTwoBoxes = R"(format = 2
shapes = ["crate=rect:0,0,20,20", "wall=rect:100,0,20,60"]
show = [])";

std::string faultsOfPage(const std::string& keys, const std::string& body) {
    const std::vector files{pageFile(1, keys, body)};
    std::string all;
    for (const Problem& problem : lintCourse(loadCourse(files, "c"), files, {[](char32_t) { return true; }}))
        all += problem.text() + "\n";
    return all;
}

Page directedPageSaying(const std::string& body, const std::string& keys = kTwoBoxes) {
    const LoadedCourse loaded = loadCourse({pageFile(1, keys, body)}, "c");
    if (!loaded.problems.empty()) throw InputError(loaded.problems.front());
    return loaded.course.pages.front();
}

std::string shapeOfA(const Player& player) {
    return shapeText(player.visit().scene.now().shapeA());
}

void placeA(Player& player, Vec2 where) {
    Shape& shape = player.visit().scene.now().shapes[0].shape;
    shape = placedAt(shape, where);
    player.visit().scene.commit();
}

TEST(Directions, EachTurnHasItsTableau) {
    const Page page = directedCourse().pages.at(0);
    const Tableau first = tableauAt(page, 1);
    EXPECT_TRUE(first.staging.hides(2));
    EXPECT_THAT(first.pointed, ElementsAre("crate"));

    const Tableau second = tableauAt(page, 2);
    EXPECT_EQ(shapeText(second.scene.shapeA()), "rect:50,5,20,20");
    EXPECT_EQ(second.moves.at(0).stops.size(), 2);
    EXPECT_TRUE(second.staging.overlays.has(Overlay::Guides) && second.staging.shows(Part::Code));
    EXPECT_EQ(second.staging.checks, CheckSet(0b0101));

    const Tableau third = tableauAt(page, 3);
    EXPECT_THAT(third.pointed, IsEmpty());
    EXPECT_EQ(third.scene.touching, Touching::Hit);
    EXPECT_EQ(third.staging.frame, (Bounds{50, 0, 120, 60}));
    EXPECT_EQ(extentOf(third.staging.drawings.at(0), third.scene), (Bounds{50, 25, 70, 27}));

    const Tableau task = tableauAt(page, 4);
    EXPECT_EQ(task.scene, page.scene);
    EXPECT_FALSE(task.staging.frame);
    EXPECT_THAT(task.staging.drawings, IsEmpty());
    EXPECT_EQ(shapeText(tableauAt(page, 5).scene.shapeA()), "rect:30,40,20,20");
}

TEST(Directions, SurviveAWordProcessor) {
    const Page page =
        directedPageSaying("Balthazar: Look. [Move\u00A0**Crate** To (–1,5; 2)]\r\n[ DRAW “It’s [here]” Point:1,2 ]");
    EXPECT_EQ(shapeText(tableauAt(page, 1).scene.shapeA()), "rect:-1.5,2,20,20");
    EXPECT_EQ(tableauAt(page, 1).staging.drawings.at(0).label, "It's [here]");
    EXPECT_EQ(trimmed(page.dialogue.beforeTask.at(0).blocks.at(0).prose.at(0).text), "Look.");
}

TEST(Directions, AreNotFoundInCodeLinksOrOtherBrackets) {
    EXPECT_THAT(directedPageSaying(
                    "Balthazar: `[show a]` \\[show a] [show me](https://example.org) [sic]\n\n```\n[show a]\n```")
                    .directions,
                IsEmpty());
}

TEST(Directions, AreOnlyWordsInFormatOne) {
    const Page page =
        directedPageSaying("Balthazar: `a.right`\n\n[show guides]", R"(shapes = ["rect:0,0,1,1", "rect:5,0,1,1"])");
    EXPECT_THAT(page.directions, IsEmpty());
    EXPECT_EQ(page.dialogue.beforeTask.at(0).blocks.at(1).prose.at(0).text, "[show guides]");
    EXPECT_THAT(page.dialogue.warnings.at(0).cause, HasSubstr("format = 2"));
    EXPECT_FALSE(askedOn(page));
    EXPECT_EQ(writerFor(page, page.scene, {}, false).phrases({"a.right", Span::Style::Code}).at(0).word, "");
}

TEST(Directions, FaultsNameTheirLineAndCause) {
    for (const auto& [direction, cause] : std::vector<std::pair<std::string, std::string>>{
             {"[shwo guides]", "did you mean 'show'"},
             {"[show guieds]", "did you mean 'guides'"},
             {"[show triangle]", "has no 'triangle'"},
             {"[show plot]", "has no 'plot'"},
             {"[show]", "names nothing"},
             {"[show guides", "no closing ]"},
             {"[point at a.rihgt]", "did you mean 'a.right'"},
             {"[point at dx]", "unknown part 'dx'"},
             {"[point at check 1]", "not on show at this turn; add [show guides]"},
             {"[point at check 2] [show code] [hide check 2]", "add [show check 2]"},
             {"[hide wall] [point at wall.top]", "'wall' is hidden"},
             {"[move ghost to 1, 2]", "no shape called 'ghost'"},
             {"[move crate]", "write [move NAME to X, Y]"},
             {"[move crate to 1]", "two numbers"},
             {"[move crate to circle:1,2,3]", "another kind"},
             {"[set cure to sweep]", "needs a [throw]"},
             {"[draw \"x\"]", "write [draw"},
             {"[erase \"x\"]", "no drawing called 'x'"},
         }) {
        const std::string faults = faultsOfPage(kTwoBoxes, "Balthazar: Look.\n" + direction);
        EXPECT_THAT(faults, HasSubstr("1.md:9: ")) << direction;
        EXPECT_THAT(faults, HasSubstr(cause));
    }
    EXPECT_THAT(faultsOfPage(kTwoBoxes, "[show guides]\nYou: Hm."), HasSubstr("1.md:8: a direction goes under"));
    EXPECT_THAT(faultsOfPage(kTwoBoxes, "You: Hm.\n\n---\n[show guides]"),
                HasSubstr("1.md:11: a direction goes under"));
    EXPECT_THAT(faultsOfPage("format = 2", "You: Hm. [show guides]"), HasSubstr("nothing to direct"));
}

TEST(Directions, MayNeitherSolveNorBreakTheTask) {
    const std::string keys = std::string(kTwoBoxes) +
                             "\n[task]\nprompt = \"P\"\ngoal = [\"hit\"]\nsolution = { crate = \"rect:90,0,20,20\" }";
    EXPECT_EQ(faultsOfPage(keys, "You: A. [move crate to 70, 0]\n\n---\nYou: B. [move crate to 95, 0]"), "");
    EXPECT_THAT(faultsOfPage(keys, "You: A. [move crate to 95, 0 then back]"), HasSubstr("1.md:12: this move solves"));
    EXPECT_THAT(faultsOfPage(keys, "You: A. [move crate to 80, 0] [set touching to hit]"), HasSubstr("setting solves"));
    EXPECT_THAT(faultsOfPage(keys, "You: A. [move crate to rect:0,0,5,5]"), HasSubstr("can break the task"));
    EXPECT_THAT(faultsOfPage(keys, "You: A. [hide wall]"), HasSubstr("1.md:12: this breaks the task"));
    EXPECT_THAT(faultsOfPage(keys, "You: A. [hide crate]"), HasSubstr("it is hidden"));
    EXPECT_THAT(faultsOfPage(keys + "\ndirections = \"[move wall by 1, 0]\"", "You: A."),
                HasSubstr("1.md:11: this would break the task"));
}

TEST(Directions, ThePictureFollowsFromTheTurnAndNotFromThePresses) {
    const Course course = builtInCourse();
    std::mt19937 random(11);
    for (size_t index = 0; index < course.pages.size(); ++index) {
        const Page& page = course.pages[index];
        if (page.directions.empty() || page.game) continue;
        Progress progress;
        Player player(course, progress);
        player.jumpTo(index);
        for (int press = 0; press < 40; ++press) {
            if (random() % 3 == 0) {
                if (player.visit().turnsShown > 1) player.previous();
            } else if (player.taskOpen()) {
                player.showMe();
            } else if (player.moreToReveal()) {
                player.next();
            }
            const Visit& visit = player.visit();
            Tableau expected = tableauAt(page, visit.turnsShown);
            if (visit.solved && visit.turnsShown == turnOfTask(page)) expected.scene = page.task->solvedScene;
            ASSERT_EQ(visit.scene.now(), expected.scene) << page.file << " at turn " << visit.turnsShown;
            ASSERT_EQ(visit.staging.overlays, expected.staging.overlays) << page.file;
            ASSERT_EQ(visit.pointed, expected.pointed) << page.file;
        }
    }
}

TEST(Directions, BackTakesBackATurnButNeverAnAnswer) {
    const Course course = directedCourse();
    Progress progress;
    Player player(course, progress);
    EXPECT_FALSE(player.canGoBack());
    player.next();
    EXPECT_FALSE(player.visit().scene.canUndo());
    player.back();
    EXPECT_EQ(shapeOfA(player), "rect:0,0,20,20");
    EXPECT_FALSE(player.visit().staging.shows(Part::Code));

    player.revealAll();
    player.showMe();
    player.next();
    EXPECT_EQ(shapeOfA(player), "rect:30,40,20,20");
    player.back();
    player.back();
    EXPECT_EQ(shapeOfA(player), "rect:0,40,20,20");
    EXPECT_TRUE(player.visit().solved);
}

TEST(Directions, LeaveWhatTheLearnerHasPlaced) {
    const Course course = directedCourse();
    Progress progress;
    Player player(course, progress);
    player.next();
    placeA(player, {7, 7});
    player.revealAll();
    EXPECT_EQ(shapeOfA(player), "rect:7,7,20,20");
    player.visit().scene.undo();
    EXPECT_EQ(player.visit().scene.now(), player.page().scene);

    // The very place of the stored solution is still the learner's own.
    placeA(player, {0, 40});
    ASSERT_TRUE(player.goalMet());
    player.solve();
    player.next();
    EXPECT_EQ(shapeOfA(player), "rect:0,40,20,20");
}

TEST(LessonValues, NameAnyShapeInAnyScript) {
    const Page page =
        directedPageSaying("You: {Земля.top} {crate.right} {shape4.radius} {земля.hit} {not a.value}",
                           R"(shapes = ["crate=rect:0,0,9,9", "point:0,0", "Земля=rect:0,8,9,9", "circle:0,0,3"])");
    EXPECT_EQ(writerFor(page, page.scene, {}, false).text(page.dialogue.beforeTask.at(0).blocks.at(0).prose),
              "8 9 3 true {not a.value}");
}

TEST(Concealing, HidesWhatIsAskedAndWhatFollowsFromIt) {
    const Course course = directedCourse();
    const auto said = [&](size_t index) {
        const Page& page = course.pages.at(index);
        return writerFor(page, page.scene, {}, true).text(page.dialogue.beforeTask.at(0).blocks.at(0).prose);
    };
    EXPECT_EQ(said(1), "dx is 6, d² is ?, d is ?, and so it is a ?.");
    EXPECT_EQ(said(2), "It ends at ?, and the gap to 45 is ?.");

    const std::string handout = courseHandout(course);
    const std::string questions = handout.substr(0, handout.find("id=\"answers\""));
    EXPECT_THAT(questions, HasSubstr(">dx 6<"));
    EXPECT_THAT(questions, HasSubstr(">d² ?<"));
    EXPECT_THAT(questions, Not(HasSubstr("d² 100")));
    EXPECT_THAT(questions, Not(HasSubstr("a.right 37")));
    EXPECT_THAT(handout, HasSubstr(">d² 100<"));
}

TEST(Pointing, DoesNotRepeatALabelThatIsOnShow) {
    const Scene scene = pairScene(makeRect(0, 0, 20, 20), makeRect(50, 0, 20, 20));
    const FigureOptions options{.overlays = {Overlay::Guides, Overlay::Origins},
                                .annotations = {.callouts = {{0, "right"}, {0, "position"}}}};
    const Figure figure = sceneFigure(scene, fitScene(scene, {800, 600}), {}, options);
    for (const char* text : {"a.right 20", "x, y = 0, 0"})
        EXPECT_THAT(figure.labels, testing::Contains(testing::Field(&Label::text, text)).Times(1));
}

TEST(Words, TakeTheColourOfTheirMarkWhicheverShapeComesFirst) {
    const Glossary glossary(pairScene(makeRect(0, 0, 9, 9), makeCircle(20, 20, 3)));
    EXPECT_EQ(glossary.find("dx")->ink, Ink::Accent);
    EXPECT_EQ(glossary.find("r²")->ink, Ink::B);
    EXPECT_EQ(glossary.find("box.left")->ink, Ink::A);
    EXPECT_EQ(glossary.find("cx")->callout->shape, 1);
    EXPECT_FALSE(glossary.find("check 1"));
}

TEST(Words, OfEveryTestAreValuesOrMarksThatExist) {
    for (const Shape& a : blankShapes()) {
        for (const Shape& b : blankShapes()) {
            const Scene scene = pairScene(sampleLike(a, {}, 10), sampleLike(b, {50, 40}, 10));
            const Facts facts = sceneFacts(scene);
            for (const Word& word : scene.test().words(scene.trace())) {
                EXPECT_TRUE(word.focus || findFact(facts, word.name)) << word.name;
                for (const std::string& source : word.from)
                    EXPECT_TRUE(findFact(facts, source) || source.ends_with(".radius")) << source;
            }
        }
    }
}

}  // namespace
}  // namespace hitbox
