// Part one is shipped in Spanish. When one of its passages changes, 'hitbox translate lessons es' makes the new entry.
#include <gmock/gmock.h>

#include "base/built_in_catalogues.h"
#include "course/course_file.h"
#include "course/course_translation.h"
#include "course/page_view.h"
#include "course/passages.h"
#include "support/driver.h"
#include "support/speaking.h"

namespace hitbox {
namespace {

using testing::HasSubstr;

Course partOneAlone() {
    constexpr int kLastPageOfPartOne = 71;
    Course course = builtInCourse();
    std::erase_if(course.pages, [](const Page& page) { return page.number > kLastPageOfPartOne; });
    return course;
}

/// In an order that a translation keeps.
std::vector<Prose> everythingSaidOn(Page page) {
    std::vector<Prose> said;
    for (const std::vector<Turn>* turns : {&page.dialogue.beforeTask, &page.dialogue.afterTask}) {
        for (const Turn& turn : *turns) {
            for (const Block& block : turn.blocks) said.push_back(block.prose);
        }
    }
    if (!page.task) return said;
    for (const Prose* text : proseOfTask(*page.task)) said.push_back(*text);
    return said;
}

/// For each passage, how many of the things that it names have a colour, and so light their mark.
std::vector<size_t> linksInEachPassage(const Page& page) {
    const std::optional<Game> game = page.game ? std::optional(page.game->start()) : std::nullopt;
    const FactWriter writer = writerFor(page, page.scene, game, false);
    std::vector<size_t> counts;
    for (const Prose& prose : everythingSaidOn(page)) {
        std::set<std::string> linked;
        for (const Span& span : prose) {
            for (const Phrase& phrase : writer.phrases(span)) {
                if (phrase.ink) linked.insert(phrase.word.empty() ? phrase.text : phrase.word);
            }
        }
        counts.push_back(linked.size());
    }
    return counts;
}

TEST(SpanishCourse, HasEveryPassageOfPartOne) {
    Course course = partOneAlone();
    const Translation* spanish = course.languages.translationInto("es")->words();
    ASSERT_NE(spanish, nullptr);
    EXPECT_TRUE(spanish->isByModel());
    size_t passages = 0;
    const Rewording expectEntry = [&](const Passage& passage) {
        ++passages;
        EXPECT_NE(spanish->find(passage.context, passage.text), nullptr) << passage.context << ": " << passage.text;
        return std::nullopt;
    };
    rewordCourseKeys(course, expectEntry);
    for (Page& page : course.pages) {
        rewordPlace(page, expectEntry);
        rewordPage(page, expectEntry);
        if (page.inPython) rewordPage(*page.inPython, expectEntry);
    }
    EXPECT_GT(passages, 1000);
}

TEST(SpanishCourse, LinksAsManyWordsToThePictureAsTheEnglish) {
    const Course english = partOneAlone();
    const Course spanish = translated(english, "es");
    for (size_t index = 0; index < english.pages.size(); ++index) {
        const std::vector<size_t> inEnglish = linksInEachPassage(english.pages[index]);
        const Speaking speaking(builtInCatalogue("es"));
        EXPECT_THAT(linksInEachPassage(spanish.pages[index]), testing::Pointwise(testing::Ge(), inEnglish))
            << english.pages[index].file;
    }
}

TEST(SpanishCourse, NamesControlsAsTheInterfaceDoes) {
    const Course english = partOneAlone();
    const Course spanish = translated(english, "es");
    size_t named = 0;
    for (size_t index = 0; index < english.pages.size(); ++index) {
        const std::vector<Prose> written = everythingSaidOn(english.pages[index]);
        const std::vector<Prose> reworded = everythingSaidOn(spanish.pages[index]);
        for (size_t passage = 0; passage < written.size(); ++passage) {
            for (const Span& span : written[passage]) {
                if (span.style != Span::Style::Bold) continue;
                const std::string label = builtInCatalogue("es")->wording("", span.text);
                if (label.empty() || label == span.text) continue;
                ++named;
                EXPECT_THAT(markdownOf(reworded.at(passage)), HasSubstr("**" + label + "**"))
                    << english.pages[index].file;
            }
        }
    }
    EXPECT_GT(named, 10);
}

TEST(SpanishCourse, SharesItsProgressWithTheEnglish) {
    const Speaking speaking;
    Driver driver{Launch{}};
    const auto finishPage = [&](const auto& solve) {
        while (driver.state()["task"] == "coming") driver.press(Key::PageDown);
        solve();
        ASSERT_EQ(driver.state()["task"], "solved");
        const nlohmann::json page = driver.state()["page"];
        while (driver.state()["page"] == page) driver.press(Key::PageDown);
    };
    driver.follow("language=es");
    EXPECT_EQ(driver.state()["title"], "Nada choca nunca con nada");
    finishPage([&] {
        const nlohmann::json shapes = driver.state()["shapes"];
        driver.drag(Driver::middleOf(shapes[0]["box"]), Driver::middleOf(shapes[1]["box"]));
    });

    driver.follow("language=en");
    driver.restart({});
    EXPECT_EQ(driver.state()["title"], "Four numbers");
    EXPECT_EQ(driver.state()["done"], nlohmann::json({"welcome"}));
    EXPECT_EQ(driver.state()["badges"], nlohmann::json({"first contact"}));
    driver.follow("page=5");
    finishPage([&] { driver.click("option.1"); });

    driver.follow("language=es");
    driver.restart({});
    EXPECT_EQ(driver.state()["title"], "Media prueba");
    EXPECT_EQ(driver.state()["done"], nlohmann::json({"the-other-side", "welcome"}));
    EXPECT_EQ(driver.state()["badges"], nlohmann::json({"first contact"}));
}

class SpanishLayout : public testing::TestWithParam<Display> {};

TEST_P(SpanishLayout, NoPageOfPartOneIsClipped) {
    const Course course = partOneAlone();
    const Speaking speaking;
    Driver driver(launchAtPage(1, /*present=*/GetParam().width > GetParam().height), GetParam());
    driver.follow("language=es");
    for (const Page& page : course.pages) {
        driver.app->follow(fmt::format("page={}", page.number));
        driver.frame();
        // Page Down reveals each turn, and then the task.
        for (size_t turn = page.task ? 0 : 1; turn < page.dialogue.beforeTask.size(); ++turn)
            driver.gui.queue(InputEvent::keyDown({Key::PageDown}));
        driver.settle();
        const nlohmann::json state = driver.state();
        ASSERT_EQ(state["page"], page.number);
        EXPECT_NE(state["title"], page.title);
        EXPECT_EQ(state["overflows"].dump(), "[]") << page.file;
    }
}

INSTANTIATE_TEST_SUITE_P(Screens, SpanishLayout, testing::Values(Display{1280, 720, 1}, Display{390, 720, 1}),
                         [](const auto& screen) {
                             return screen.param.width > screen.param.height ? "Projector" : "Phone";
                         });

}  // namespace
}  // namespace hitbox
