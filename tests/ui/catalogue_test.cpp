// Whatever the window says goes through the catalogue: with one that has no Latin letters, no English is left. Its
// sentences are longer than the English too, as most languages' are, and must still fit.
#include <gmock/gmock.h>

#include "base/message.h"
#include "base/text.h"
#include "base/translation_file.h"
#include "course/course_file.h"
#include "course/course_translation.h"
#include "support/driver.h"
#include "support/speaking.h"

namespace hitbox {
namespace {

bool isLatinLetter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

/// Two fifths more letters, and those wide ones. What stands in braces, backticks or tags is left.
std::string lengthened(std::string_view english, bool isMarkdown = false) {
    std::string words;
    char closing = 0;
    size_t letters = 0;
    for (size_t at = 0; at < english.size(); ++at) {
        const char letter = english[at];
        if (closing != 0 || !isLatinLetter(letter)) {
            words += letter;
        } else {
            ++letters;
            words += letters % 5 == 2 || letters % 5 == 4 ? "иг" : "н";
        }
        if (closing != 0) {
            if (letter == closing) closing = 0;
        } else if (letter == '{' || (isMarkdown && letter == '`')) {
            closing = letter == '{' ? '}' : '`';
        } else if (isMarkdown && letter == '<' && english.substr(at + 1, 1) != " ") {
            closing = '>';
        }
    }
    return words;
}

class LongCatalogue final : public Catalogue {
public:
    std::string wording(std::string_view /*context*/, std::string_view english) const override {
        return lengthened(english);
    }
    std::string wording(std::string_view /*one*/, std::string_view many, size_t /*count*/) const override {
        return lengthened(many);
    }
};

Launch inLongWords(Launch launch) {
    launch.trial = std::make_shared<LongCatalogue>();
    launch.trialLanguage = "ru";
    launch.seed = 1;
    return launch;
}

/// In the text that is not code, in the labels of controls, and in what is announced.
std::set<std::string> englishWords(const Driver& driver) {
    const nlohmann::json state = driver.state();
    std::string text = state["text"]["prose"];
    for (const nlohmann::json& control : state["roles"]) text += " " + control.value("label", "");
    for (const auto& [channel, said] : driver.host.announced) {
        if (channel != "step") text += " " + said;  // A step is a line of code.
    }
    std::set<std::string> found;
    std::string word;
    for (const char letter : text + " ") {
        if (isLatinLetter(letter) || letter == '_' || (letter == '.' && !word.empty())) {
            word += letter;
            continue;
        }
        word.erase(word.find_last_not_of('.') + 1);
        // Such as a.right and game_over are names in code.
        if (word.size() > 2 && word.find_first_of("._") == std::string::npos) found.insert(word);
        word.clear();
    }
    for (const char* name : {"Hitbox", "Java", "JavaScript", "Python", "English", "Espa"}) found.erase(name);
    // A field is labelled as code names it, and what is announced has lost its backticks.
    for (const char* name : {"width", "height", "radius", "angle", "true", "false", "rectsCollide"}) found.erase(name);
    return found;
}

class LongWords : public testing::TestWithParam<Display> {
protected:
    void expectSound(const std::string& where) {
        const auto expectFrame = [&](const std::string& place) {
            EXPECT_THAT(englishWords(driver), testing::IsEmpty()) << place;
            EXPECT_EQ(driver.state()["overflows"].dump(), "[]") << place;
        };
        expectFrame(where);
        for (const char* tab : {"pane.2", "pane.0"}) {
            if (!driver.has(tab) || !driver.state()["dialog"].get<std::string>().empty()) continue;
            driver.click(tab);
            expectFrame(where + ", " + tab);
        }
    }

    /// A phone lacks some of the controls.
    void expectSoundAfter(std::initializer_list<const char*> clicks) {
        for (const char* id : clicks) {
            if (GetParam().width < GetParam().height && !driver.has(id)) continue;
            driver.click(id);
            expectSound(std::string("after ") + id);
        }
        driver.press(Key::Escape);
    }

    void go(const std::string& fragment) {
        driver.follow(fragment);
        expectSound(fragment);
    }

    Speaking speaking;
    Driver driver{inLongWords({ViewKind::Sandbox}), GetParam()};
};

TEST_P(LongWords, FitTheSandboxAndItsMenus) {
    for (const char* menu : {"menu", "canvas.show", "canvas.share", "code.language"}) expectSoundAfter({menu});
    driver.press(Key::F1);
    expectSound("the keys");
    driver.press(Key::Escape);
    expectSoundAfter({"canvas.compare", "compare.circle-as-square", "code.step", "add.rect", "shape.2.a", "add.point",
                      "shape.3.a", "shape.0.b"});
    driver.press(Key::Q);
    expectSound("asking");
    driver.press(Key::Q);
    expectSoundAfter({"throw", "scene.new", "earlier"});
}

TEST_P(LongWords, FitEveryKindOfScene) {
    for (const char* keys :
         {"shapes = ['polygon:0,0,40,0,20,15,40,30,0,30', 'rect:60,0,30,10,5,5@-22.5']",
          "shapes = ['capsule:0,0,40,10,6', 'ray:5,1,1,0']", "shapes = ['segment:0,0,9,9', 'segment:0,9,9,0']",
          "shapes = ['circle:0,0,4', 'segment:0,9,9,0']", "crowd = {count = 12}",
          "shape = [{kind = 'circle', x = 0, y = 0, radius = 2, velocity = [3, 0], response = 'bounce'}]\nworld = {}"})
        go("scene=" + percentEncoded(keys));
}

TEST_P(LongWords, FitEveryOtherView) {
    go("view=cases");
    expectSoundAfter({"cases.1", "case.0"});
    go("view=practice");
    expectSoundAfter({"option.0", "practice.next", "option.1"});
    go("view=games");
    expectSoundAfter({"game.step", "insides.1", "game.1", "game.2"});
    go("view=code");
    expectSoundAfter({"task.circle-rect"});
    go("view=desk");
}

/// One page of each kind, with all its words lengthened by way of a translation.
Launch atLengthenedPages(std::span<const int> numbers) {
    SortedCourseFiles folder = builtInCourseFolder();
    Launch launch;
    launch.courseName = "lessons";
    for (const NamedFile& file : folder.own) {
        const auto isPage = [&](int number) { return file.name.starts_with(fmt::format("{:03}", number)); };
        if (isCourseKeysFile(file.name) || std::any_of(numbers.begin(), numbers.end(), isPage))
            launch.courseFiles.push_back({file.name, replaced(file.bytes, "\ngoto = ", "\n# ")});
    }
    for (const CoursePicture& picture : folder.pictures)
        launch.courseFiles.push_back({"lessons/" + picture.path, picture.file.bytes});
    std::vector<TranslationEntry> entries =
        entriesToTranslate(loadCourse(launch.courseFiles, "lessons").course, "ru", nullptr);
    for (TranslationEntry& entry : std::span(entries).subspan(1)) entry.wordings = {lengthened(entry.source, true)};
    launch.courseFiles.push_back({"ru.po", writePo(entries)});
    return launch;
}

TEST_P(LongWords, FitTheCourse) {
    constexpr std::array kPages{1, 4, 13, 14, 22, 34, 47, 51, 64};
    useCatalogue(nullptr);
    driver.host.announced.clear();
    driver.restart(inLongWords(atLengthenedPages(kPages)));
    for (const int page : kPages) {
        driver.follow(fmt::format("page={}", page));
        while (driver.state()["task"] == "coming") driver.press(Key::PageDown);
        expectSound(fmt::format("page {}", page));
    }
    driver.follow("page=1");
    while (driver.state()["task"] == "coming") driver.press(Key::PageDown);
    driver.click("task.show");
    expectSound("after Show me");
    driver.press(Key::M);
    expectSound("the map");
    expectSoundAfter({"progress.hand-in"});
    go("plan=4,13&minutes=5&notes4=1");
    driver.press(Key::I);
    expectSound("a plan's notes");
    go("view=desk");
    driver.click("desk.plans");
    if (driver.has("plans.menu")) driver.click("plans.menu");
    expectSound("the list of plans");
    expectSoundAfter({"plans.new", "plan.tick.4"});
    expectSoundAfter({"plan.delete"});
}

INSTANTIATE_TEST_SUITE_P(Screens, LongWords, testing::Values(Display{1280, 720, 1}, Display{390, 720, 1}),
                         [](const auto& screen) {
                             return screen.param.width > screen.param.height ? "Laptop" : "Phone";
                         });

TEST(Catalogue, LeavesTheIdsOfControlsAlone) {
    const Speaking speaking;
    const auto ids = [](const Launch& launch) {
        Driver driver(launch, {2560, 1440, 1});
        driver.click("shape.1");
        const nlohmann::json controls = driver.state()["controls"];
        std::set<std::string> all;
        for (const auto& control : controls.items()) all.insert(control.key());
        return all;
    };
    const std::set<std::string> inEnglish = ids({ViewKind::Sandbox});
    EXPECT_EQ(ids(inLongWords({ViewKind::Sandbox})), inEnglish);
}

TEST(Catalogue, LeavesNothingBehindWhenItIsChanged) {
    const Speaking speaking;
    Driver driver(inLongWords({ViewKind::Sandbox}));
    const auto visitAll = [&](const auto& check) {
        for (const std::string_view view : kViewNames) {
            driver.follow(fmt::format("view={}", view));
            check(view);
        }
    };
    // Its listing has a comment.
    driver.follow("scene=" + percentEncoded("shapes = ['ray:0,0,1,1', 'rect:5,5,9,9']"));
    visitAll([&](std::string_view view) { EXPECT_THAT(driver.words(), testing::HasSubstr("иг")) << view; });
    driver.follow("language=en");
    visitAll(
        [&](std::string_view view) { EXPECT_THAT(driver.words(), testing::Not(testing::HasSubstr("иг"))) << view; });
}

}  // namespace
}  // namespace hitbox
