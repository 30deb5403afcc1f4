#include <gmock/gmock.h>

#include "support/driver.h"

namespace hitbox {
namespace {

using testing::HasSubstr;
using testing::Not;

void choosePythonInMenu(Driver& driver) {
    driver.click("menu");
    driver.click("menu.language.1");
    driver.press(Key::Escape);
}

bool reachesVerdict(Driver& driver, const std::string& verdict) {
    return driver.waitUntil([&](nlohmann::json state) { return state["code"]["verdict"] == verdict; });
}

TEST(PythonInTheWindow, EachLanguageKeepsItsDraft) {
    Driver driver(Launch{});
    driver.follow("view=code");
    driver.writeCode("// mine");
    driver.click("your.language.1");
    EXPECT_THAT(driver.source(), HasSubstr("def rects_collide(a, b):"));
    driver.writeCode("def hit(a, b):\n\treturn a.colliderect(b)\n");
    EXPECT_TRUE(reachesVerdict(driver, "passes"));
    driver.click("your.language.0");
    EXPECT_EQ(driver.source(), "// mine");
    driver.click("your.language.1");
    EXPECT_EQ(driver.source(), "def hit(a, b):\n    return a.colliderect(b)\n");
}

TEST(PythonInTheWindow, TheEditorIndentsByBlocks) {
    Driver driver(Launch{});
    driver.follow("view=code");
    driver.click("your.language.1");
    driver.writeCode("def f(a):");
    for (const char* line : {"if a:", "a = 1", "else:", "return 2", "b"}) {
        driver.press(Key::Enter);
        driver.type(line);
    }
    driver.press(Key::Enter);
    driver.press(Key::Backspace);
    EXPECT_EQ(driver.source(), "def f(a):\n    if a:\n        a = 1\n    else:\n        return 2\n    b\n");
}

TEST(PythonInTheWindow, TheDialogueChangesWhereItStands) {
    Driver driver(launchAtPage(63));
    for (int turn = 0; turn < 2; ++turn) driver.press(Key::Space);
    EXPECT_THAT(driver.words(), HasSubstr("round brackets"));
    choosePythonInMenu(driver);
    EXPECT_THAT(driver.words(), HasSubstr("a colon"));
    EXPECT_THAT(driver.words(), Not(HasSubstr("round brackets")));
}

TEST(PythonInTheWindow, AnOpenedFileChoosesItsLanguage) {
    Driver driver(Launch{});
    driver.app->open({.contents = {{"game.py", "def hit(a, b):\n    return not a.colliderect(b)\n"}}});
    driver.settle();
    EXPECT_TRUE(reachesVerdict(driver, "fails"));
    driver.click("your.language.0");
    EXPECT_THAT(driver.source(), HasSubstr("function rectsCollide"));
}

}  // namespace
}  // namespace hitbox
