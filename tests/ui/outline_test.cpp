// The outline that a screen reader is given, and what it is told. tests/web has the page's side.
#include <gmock/gmock.h>

#include "support/driver.h"

namespace hitbox {
namespace {

using testing::HasSubstr;
using testing::Not;

class ReadingDriver : public Driver {
public:
    explicit ReadingDriver(const Launch& launch, Display screen = {1280, 720, 1}) : Driver(launch, screen) {
        host.outlines = true;
        settle();
    }

    void ask(ControlRequest request) {
        gui.queue(InputEvent::asking(std::move(request)));
        settle();
    }
    void activate(const std::string& id) { ask({id, ControlRequest::Action::Press}); }
    void edit(const std::string& id, const std::string& text) {
        ask({.target = id,
             .action = ControlRequest::Action::Edit,
             .text = text,
             .anchor = text.size(),
             .caret = text.size()});
    }

    /// A line for each node, in reading order.
    std::string reading(const std::string& key = Outline::kRootKey) const {
        const OutlineNode& node = host.outline.nodes.at(key);
        std::string text = fmt::format("{}: {}|{}|{}\n", kOutlineRoleNames[static_cast<size_t>(node.role)], node.name,
                                       node.value, node.description);
        for (const std::string& child : node.children) text += reading(child);
        return text;
    }
};

TEST(TheOutline, IsNotMadeForAHostThatDoesNotWantIt) {
    Driver driver(launchAtPage(8));
    driver.press(Key::Space);
    EXPECT_EQ(driver.host.outlinesShown, 0);
}

// Only some frames are outlined, so anything that it moved would flicker.
TEST(TheOutline, MovesNoControl) {
    std::vector<Launch> launches{launchAtPage(8), launchAtPage(13), launchAtPage(95), launchAtPage(105)};
    for (size_t view = 0; view < kViewNames.size(); ++view)
        launches.push_back({.view = static_cast<ViewKind>(view), .seed = 1});
    for (const Launch& launch : launches) {
        for (const Display display : {Display{1280, 720, 1}, Display{390, 800, 1, true}}) {
            const nlohmann::json plain = Driver(launch, display).state()["controls"];
            nlohmann::json outlined = ReadingDriver(launch, display).state()["controls"];
            for (const auto& control : plain.items())
                EXPECT_EQ(outlined[control.key()], control.value()) << control.key();
        }
    }
}

TEST(TheOutline, HasEveryControlOfEveryViewOnceAndByName) {
    for (size_t view = 0; view < kViewNames.size(); ++view) {
        for (const Display display : {Display{1280, 720, 1}, Display{390, 800, 1, true}}) {
            const ReadingDriver driver(Launch{.view = static_cast<ViewKind>(view), .seed = 1}, display);
            std::multiset<std::string> targets;
            for (const auto& [key, node] : driver.host.outline.nodes) {
                if (node.role < OutlineRole::Button) continue;
                targets.insert(node.target);
                EXPECT_NE(node.name, "") << key;
            }
            for (const nlohmann::json& control : driver.state().value("roles", nlohmann::json::array()))
                EXPECT_EQ(targets.count(control["id"]), 1U) << kViewNames[view] << control;
        }
    }
}

TEST(TheOutline, ChangesOnlyWhereTheInterfaceDoes) {
    ReadingDriver driver(launchAtPage(8));
    const Outline before = driver.host.outline;
    driver.settle();
    EXPECT_THAT(changesBetween(before, driver.host.outline).changed, testing::IsEmpty());
    driver.activate("lesson.next");
    const OutlineChanges changes = changesBetween(before, driver.host.outline);
    EXPECT_THAT(changes.removed, testing::IsEmpty());
    EXPECT_THAT(changes.changed, testing::SizeIs(testing::AllOf(testing::Gt(2U), testing::Lt(8U))));
    EXPECT_THAT(driver.reading(), HasSubstr("heading: You||\ntext: What if it's left and above? Does it miss twice?"));
    EXPECT_EQ(driver.host.outline.focus, "button:lesson.next");
}

TEST(TheOutline, ComesTwiceASecondInARunningGameAndIsRightWhenItStops) {
    ReadingDriver driver(Launch{ViewKind::Games});
    driver.activate("game.play");
    driver.host.outlinesShown = 0;
    for (int frame = 0; frame < 65; ++frame) ASSERT_TRUE(driver.frame().animating);
    EXPECT_EQ(driver.host.outlinesShown, 2);
    driver.activate("game.play");
    EXPECT_FALSE(driver.frame().animating);
    EXPECT_EQ(driver.host.outline.nodes.at("slider:game.timeline").gauge.now, driver.state()["game"]["step"]);
}

TEST(TheOutline, ComesTwiceASecondInADragAndIsRightWhenItEnds) {
    ReadingDriver driver(Launch{ViewKind::Sandbox, pairScene(makeCircle(160, 40, 25), makeRect(20, 70, 100, 60))});
    const Vec2 start = Driver::middleOf(driver.state()["shapes"][0]["box"]);
    driver.gui.queue(InputEvent::pointerMove(start));
    driver.gui.queue(InputEvent::buttonChange(0, true));
    driver.settle();
    driver.host.outlinesShown = 0;
    driver.host.heard.clear();
    for (int pixels = 1; pixels <= 65; ++pixels) {
        driver.gui.queue(InputEvent::pointerMove(start - Vec2{1, 0} * pixels));
        driver.frame();
    }
    EXPECT_THAT(driver.host.outlinesShown, testing::AllOf(testing::Ge(2), testing::Le(3)));
    EXPECT_THAT(driver.host.heard, testing::IsEmpty());
    driver.gui.queue(InputEvent::buttonChange(0, false));
    driver.settle();
    const std::string x = driver.host.outline.nodes.at("number:shape.0.x").value;
    EXPECT_NE(x, "160");
    EXPECT_THAT(driver.shape(0), testing::StartsWith("circle:" + x + ","));
    EXPECT_THAT(driver.host.heard, testing::Contains(testing::StartsWith("A is at " + x)));
    EXPECT_FALSE(driver.frame().animating);
}

TEST(TheOutline, ReadsTextWholeThatIsCutShortOnScreen) {
    ReadingDriver driver(Launch{.view = ViewKind::Cases, .textPercent = 250}, {320, 800, 1});
    ASSERT_THAT(driver.words(), HasSubstr("…"));
    EXPECT_THAT(driver.reading(), Not(HasSubstr("…")));
}

TEST(TheOutline, HasWhatIsScrolledOutOfSightAndTheCaptionsOfChoices) {
    ReadingDriver driver(Launch{ViewKind::Cases});
    for (const auto& [key, node] : driver.host.outline.nodes) {
        EXPECT_FALSE(key.starts_with("button:case.") && node.description.empty()) << key;
    }
    driver.activate("menu");
    EXPECT_THAT(driver.reading(), HasSubstr("group: Theme||\nchoice: Light||\nchoice: Dark||\n"));
}

TEST(TheOutline, KeepsAQuestionsSecrets) {
    ReadingDriver driver(launchAtPage(2));
    while (driver.state()["task"] != "open") driver.activate("lesson.next");
    EXPECT_THAT(driver.reading(), HasSubstr("picture: A is a rectangle with x 20, y 30, width 60, height 40."));
    EXPECT_THAT(driver.reading(), Not(testing::ContainsRegex("70|MISS")));
    driver.edit("shape.0.x", "5");
    EXPECT_EQ(driver.shape(0), "rect:20,30,60,40");
    driver.edit("task.number", "70");
    driver.activate("task.submit");
    EXPECT_EQ(driver.state()["task"], "solved");
}

TEST(ARequest, DoesNothingBehindADialogOrToADisabledControl) {
    ReadingDriver driver(launchAtPage(1));
    while (driver.state()["task"] != "open") driver.activate("lesson.next");
    driver.activate("lesson.next");
    driver.activate("no such control");
    driver.activate("menu");
    EXPECT_TRUE(driver.host.outline.nodes.at("root/main1").inert);
    driver.activate("task.skip");
    driver.edit("shape.0.x", "100");
    EXPECT_EQ(driver.state()["task"], "open");
    EXPECT_EQ(driver.state()["messages"].size(), 0U);
}

TEST(ARequest, EditsCodeAsTypingWould) {
    ReadingDriver driver(Launch{ViewKind::Code});
    for (const char* text : {"é {\n  ", "è {\n  ", "è {\n  }"}) driver.edit("code.editor", text);
    EXPECT_EQ(driver.source(), "è {\n}");
    for (const char* text : {"è {\n}a", "è {\n}aa", "è {\n}aab"}) driver.edit("code.editor", text);
    driver.press(Key::Z, {.ctrl = true});
    EXPECT_EQ(driver.source(), "è {\n}");
    for (const char* text : {"añ", "a"}) driver.edit("code.editor", text);
    driver.press(Key::Z, {.ctrl = true});
    driver.type("o");
    EXPECT_EQ(driver.source(), "año");
    // The caret's move may arrive together with the deletion.
    driver.ask(
        {.target = "code.editor", .action = ControlRequest::Action::Edit, .text = "ao", .anchor = 1, .caret = 1});
    driver.press(Key::Z, {.ctrl = true});
    driver.type("e");
    EXPECT_EQ(driver.source(), "añeo");
    driver.edit("code.editor", "");
    EXPECT_EQ(driver.source(), "");
}

TEST(AMove, IsToldBrieflyAndAHeldKeyOnlyWhereTheVerdictFlips) {
    ReadingDriver driver(launchAtPage(8));
    driver.edit("shape.0.y", "40");
    driver.host.heard.clear();
    driver.press(Key::Right);
    EXPECT_THAT(driver.host.heard, testing::ElementsAre("A is at 11, 40."));
    driver.host.heard.clear();
    driver.hold(Key::Right, 24);
    EXPECT_THAT(driver.host.heard, testing::ElementsAre("A is at 12, 40.", "A is at 31, 40. Now no check rejects.",
                                                        testing::StartsWith("HIT."), "A is at 36, 40."));
}

TEST(AMove, GivesNothingAwayWhileTheClassIsAsked) {
    ReadingDriver driver(launchAtPage(8));
    driver.edit("shape.0.y", "40");
    driver.edit("shape.0.x", "40");
    ASSERT_THAT(driver.host.announced["move"], HasSubstr("no check rejects"));
    driver.activate("ask");
    const auto givesItAway = testing::ContainsRegex("HIT|MISS|(check [0-9]|no check) rejects|true:");
    EXPECT_THAT(driver.reading() + nlohmann::json(driver.host.announced).dump(), Not(givesItAway));
    driver.edit("shape.0.x", "0");
    EXPECT_EQ(driver.host.announced["move"], "A is at 0, 40.");
    EXPECT_THAT(driver.reading() + nlohmann::json(driver.host.announced).dump(), Not(givesItAway));
}

TEST(AnAnswer, InPracticeIsJudgedAloud) {
    ReadingDriver driver(Launch{.view = ViewKind::Practice, .seed = 1});
    EXPECT_THAT(driver.host.announced["task"], testing::StartsWith("Question 1"));
    driver.activate("option.0");
    EXPECT_THAT(driver.host.announced["task"], Not(testing::StartsWith("Question")));
    EXPECT_THAT(driver.reading(), HasSubstr("text: " + driver.host.announced["task"]));
}

TEST(AnAnswer, ThatIsWrongTwiceIsCorrectedTwiceAndARightOneIsCalledDone) {
    ReadingDriver driver(launchAtPage(2));
    while (driver.state()["task"] != "open") driver.activate("lesson.next");
    driver.host.heard.clear();
    for (const char* answer : {"1234", "4321", "70"}) {
        driver.edit("task.number", answer);
        driver.activate("task.submit");
    }
    ASSERT_GE(driver.host.heard.size(), 4U);
    EXPECT_THAT(driver.host.heard[0], testing::StartsWith("Balthazar: "));
    EXPECT_EQ(driver.host.heard[1], driver.host.heard[0]);
    EXPECT_THAT(driver.host.heard, testing::Contains("✓ Done"));
}

TEST(APage, IsNamedOnceAndItsTurnsOneByOne) {
    ReadingDriver driver(launchAtPage(8));
    EXPECT_THAT(driver.host.heard, testing::Contains("Page 8: Four ways to miss"));
    driver.host.heard.clear();
    driver.activate("lesson.next");
    EXPECT_THAT(driver.host.heard, testing::ElementsAre("You: What if it's left and above? Does it miss twice?"));
}

TEST(APage, ThatIsNotTranslatedIsReadInItsOwnLanguage) {
    for (const auto& [page, language] : {std::pair{8, "es"}, std::pair{100, "en"}}) {
        Launch launch = launchAtPage(page);
        launch.language = "es";
        const ReadingDriver driver(launch);
        const auto& nodes = driver.host.outline.nodes;
        EXPECT_EQ(nodes.at(nodes.at("panel:lesson").children.back()).language, language);
        EXPECT_EQ(nodes.at("button:lesson.next").language, "");
    }
}

TEST(AStep, ThroughTheLiveCodeIsReadWithItsValues) {
    ReadingDriver driver(Launch{ViewKind::Sandbox, pairScene(makeRect(0, 0, 10, 10), makeRect(20, 0, 10, 10))});
    driver.host.heard.clear();
    while (driver.state()["roles"].dump().find("\"Done\"") == std::string::npos) driver.activate("code.step");
    EXPECT_THAT(driver.host.heard,
                testing::Contains(testing::StartsWith("if (a.right <= b.left) return false;, 10 <= 20")));
    driver.activate("ask");
    EXPECT_EQ(driver.host.announced["step"], "");
}

TEST(AGame, IsSilentWhileItRunsAndSaysWhereItsShapesAreAtAContact) {
    ReadingDriver driver(Launch{ViewKind::Games});
    driver.activate("game.2");
    driver.activate("game.pause_on_contact");
    driver.host.heard.clear();
    driver.activate("game.play");
    for (int frame = 0; frame < 2000 && driver.frame().animating;) ++frame;
    EXPECT_THAT(driver.host.heard, testing::ElementsAre(testing::ContainsRegex("^Step [0-9]+: a contact.* with x ")));
    EXPECT_THAT(driver.reading(), testing::ContainsRegex("picture: .* with x "));
    driver.activate("ask");
    EXPECT_THAT(driver.reading() + driver.host.announced["move"], Not(HasSubstr(" with x ")));
}

TEST(ACodeReport, IsHeardAtEachCheckButNotAtAPauseInTyping) {
    ReadingDriver driver(Launch{ViewKind::Code});
    driver.host.heard.clear();
    driver.edit("code.editor", "\nfunction f(a, b) { return ) }");
    ASSERT_TRUE(driver.waitUntil([](nlohmann::json state) { return state["code"]["verdict"] == "error"; }));
    EXPECT_THAT(driver.host.heard, testing::IsEmpty());
    for (size_t checks = 1; checks <= 2; ++checks) {
        driver.activate("code.check");
        ASSERT_TRUE(driver.waitUntil([&](const auto&) { return driver.host.heard.size() == checks; }));
        EXPECT_THAT(driver.host.heard.back(), testing::StartsWith("✗ Error. Line 2: "));
    }
}

TEST(TheTheme, IsTheSystemsUntilOneIsChosen) {
    Driver driver{Launch{}};
    driver.click("menu");
    EXPECT_FALSE(driver.has("theme.2"));
    driver.host.dark = true;
    driver.settle();
    EXPECT_EQ(driver.state()["theme"], "dark");
    driver.click("theme.0");
    driver.restart({});
    EXPECT_EQ(driver.state()["theme"], "light");
    driver.click("menu");
    driver.click("theme.2");
    driver.restart({});
    EXPECT_EQ(driver.state()["theme"], "dark");
}

}  // namespace
}  // namespace hitbox
