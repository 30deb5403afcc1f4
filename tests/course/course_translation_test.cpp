#include "course/course_translation.h"

#include <gmock/gmock.h>

#include "base/built_in_catalogues.h"
#include "base/translation_file.h"
#include "course/courses.h"
#include "course/handout.h"
#include "course/lint.h"
#include "course/page_view.h"
#include "course/paper_wording.h"
#include "course/passages.h"
#include "course/player.h"
#include "support/speaking.h"

namespace hitbox {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kWordedKeys = R"(id = "one"
badge = "star"
shapes = ["ball=circle:20,20,3", "brick=rect:0,0,10,10"]
[task]
prompt = "<screen>Drag</screen><paper>Move</paper> the **ball**."
hints = ["Go left."]
goal = ["verdict == hit", "a == ball"]
solution = { ball = "circle:5,5,3" })";

constexpr std::string_view kWordedBody = R"(Balthazar: {a} is at {ball.x}: a {verdict}, {region}.
[draw "here" from 0, 0 to 9, 9]

You: In <js>JavaScript</js><python>Python</python>?

```
n = 7 // 2  # Half.
```
[erase "here"])";

std::string entryOf(const std::string& context, const std::string& source, const std::string& wording) {
    const std::array entries{TranslationEntry{.context = context, .source = source, .wordings = {wording}}};
    return writePo(entries);
}

std::vector<NamedFile> filesWithSpanish(const std::string& po) {
    return {{"course.toml", "format = 3"},
            pageFile(1, std::string(kWordedKeys), std::string(kWordedBody)),
            pageFile(2, "shapes = ['ball=circle:20,20,3', 'rect:0,0,10,10']", "You: A {verdict}."),
            {"es.po", po}};
}

Course courseWithSpanish(const std::string& po) {
    return loadCourse(filesWithSpanish(po), "dir").course;
}

std::string wholeSpanish() {
    return entryOf("shape", "ball", "pelota") + entryOf("badge", "star", "estrella") + entryOf("speaker", "You", "Tú") +
           entryOf("page one", "{a} is at {ball.x}: a {verdict}, {region}.", "{a}, {ball.x}: {verdict}, {region}.") +
           entryOf("page one", "In JavaScript?", "¿En JavaScript?") + entryOf("page one", "In Python?", "¿En Python?") +
           entryOf("page one", "Half.", "Mitad.\nn = 0") + entryOf("page one", "here", "aquí") +
           entryOf("page one", "Go left.", "A la izquierda.") +
           entryOf("page one", "<screen>Drag</screen><paper>Move</paper> the **ball**.",
                   "<screen>Arrastra</screen><paper>Mueve</paper> la **pelota**.");
}

std::string firstTurnOf(const Page& page) {
    return writerFor(page, page.scene, std::nullopt, false).text(page.dialogue.beforeTask[0].blocks[0].prose);
}

TEST(TranslatedCourse, ChangesItsWordsAndNothingElse) {
    const Speaking speaking(builtInCatalogue("es"));
    const Course written = courseWithSpanish(wholeSpanish());
    const Course course = translated(written, "es");
    const Page& page = course.pages[0];
    EXPECT_EQ(firstTurnOf(page), "pelota, 20: sin choque, inferior derecha.");
    EXPECT_EQ(page.wording, PageWording::AsWanted);
    EXPECT_EQ(markdownOf(page.inPython->dialogue.beforeTask[1].blocks[0].prose), "¿En Python?");
    EXPECT_EQ(markdownOf(written.pages[0].inPython->dialogue.beforeTask[1].blocks[0].prose), "In Python?");
    EXPECT_EQ(page.dialogue.beforeTask[1].blocks[1].prose[0].text, "n = 7 // 2  # Mitad. n = 0");
    EXPECT_EQ(markdownOf(onPaper(page.task->prompt)), "Mueve la **pelota**.");
    EXPECT_EQ(tableauAt(page, 1).staging.drawings.at(0).label, "aquí");
    EXPECT_TRUE(tableauAt(page, 2).staging.drawings.empty());
    EXPECT_EQ(findShape(page.scene, "pelota"), 0);
    EXPECT_EQ(findShape(page.scene, "ball"), 0);
    EXPECT_THAT(courseHandout(course), testing::AllOf(HasSubstr("<html lang=\"es\">"), HasSubstr("estrella")));

    Progress progress;
    Player player(course, progress);
    player.revealAll();
    player.visit().scene.now() = page.task->solvedScene;
    EXPECT_TRUE(player.goalMet());
    player.solve();
    EXPECT_THAT(progress.courses[written.id].badges, ElementsAre("star"));
    EXPECT_THAT(progress.courses[written.id].done, ElementsAre("one"));
}

TEST(TranslatedCourse, LeavesAnUntranslatedPageWhollyAsItWas) {
    const Speaking speaking(builtInCatalogue("es"));
    const Course course = translated(courseWithSpanish(wholeSpanish()), "es");
    EXPECT_EQ(course.pages[1].wording, PageWording::Untranslated);
    EXPECT_EQ(course.pages[1].scene.nameOf(0), "ball");
    EXPECT_EQ(firstTurnOf(course.pages[1]), "A miss.");
    EXPECT_EQ(translated(courseWithSpanish(entryOf("page one", "T", "Te")), "es").pages[0].wording,
              PageWording::PartlyTranslated);
}

TEST(TranslatedCourse, CannotAddATurnOrADirection) {
    const std::string po = entryOf("page one", "In JavaScript?", "Uno.\n\nBalthazar: Dos.\n[hide ball]\n\n---");
    const Page page = translated(courseWithSpanish(po), "es").pages[0];
    EXPECT_EQ(page.dialogue.beforeTask.size(), 2);
    EXPECT_EQ(page.directions.size(), 2);
}

TEST(TranslatedCourse, IsCheckedByLint) {
    const auto linted = [](const std::string& po) {
        const std::vector<NamedFile> files = filesWithSpanish(po);
        const LoadedCourse loaded = loadCourse(files, "dir");
        const LintTools tools{[](char32_t letter) { return letter < 0x3000; }};
        std::string text;
        for (const Problem& fault : lintCourse(loaded, files, tools)) text += fault.text();
        for (const Problem& warning : courseWarnings(loaded, files, tools)) text += warning.warningText();
        EXPECT_THAT(firstTurnOf(translated(loaded.course, "es").pages[0]), Not(HasSubstr("?")));
        return text;
    };
    EXPECT_EQ(linted(wholeSpanish()), "");
    const std::string said = "{a} is at {ball.x}: a {verdict}, {region}.";
    EXPECT_THAT(linted(entryOf("page one", said, "{a} {pelota.x} {verdict} {region}")),
                testing::AllOf(HasSubstr("es.po:2:"), HasSubstr("same live values")));
    EXPECT_THAT(linted(entryOf("page one", "Go left.", "箱")), HasSubstr("es.po:2: missing glyph"));
    EXPECT_THAT(linted(entryOf("page one", "Go right.", "x")), HasSubstr("warning: the course no longer says"));
    EXPECT_THAT(linted("msgid Go"), HasSubstr("es.po:1: text needs double quotes"));
}

TEST(TranslatedCourse, KeepsWhatWasTranslatedWhenItsFileIsRenewed) {
    const std::string po =
        "# Mine.\n" + entryOf("page one", "Go left.", "Izquierda") + entryOf("page one", "Gone", "x");
    const Course course = courseWithSpanish(po);
    const std::string renewed = writePo(entriesToTranslate(course, "es", readTranslation({"es.po", po}).get()));
    EXPECT_THAT(renewed, HasSubstr("# Mine.\n#. 1: task\nmsgctxt \"page one\"\nmsgid \"Go left.\"\nmsgstr \"Izq"));
    EXPECT_THAT(renewed, HasSubstr("msgid \"In Python?\"\nmsgstr \"\"\n"));
    EXPECT_THAT(renewed, testing::EndsWith("#~ msgid \"Gone\"\n#~ msgstr \"x\"\n"));
    EXPECT_EQ(writePo(entriesToTranslate(course, "es", readTranslation({"es.po", renewed}).get())), renewed);
}

TEST(TranslatedCourse, IsTakenUpInTheMiddleOfATask) {
    const Course english = courseWithSpanish(wholeSpanish());
    const Course spanish = translated(english, "es");
    Progress progress;
    Player before(english, progress);
    before.revealAll();
    before.hint();
    before.visit().scene.now().shapes[0].shape = Circle{30, 30, 3};
    Player after(spanish, progress);
    after.carryOnFrom(before);
    EXPECT_TRUE(after.taskOpen());
    EXPECT_EQ(markdownOf(after.visit().remarks.at(0).text), "A la izquierda.");
    EXPECT_EQ(after.visit().scene.now().shapeA(), before.visit().scene.now().shapeA());
    after.visit().scene.undo();
    EXPECT_EQ(after.visit().scene.now(), spanish.pages[0].scene);
}

TEST(LanguageChoices, GoBySettingThenCourseThenSystem) {
    const auto chosen = [](const std::string& setting, const std::vector<std::string>& system,
                           const CourseLanguages& course) {
        const LanguageChoice choice = chooseLanguage(setting, system, course);
        return choice.ofInterface + " " + choice.ofCourse;
    };
    EXPECT_EQ(chosen("", {}, builtInCourseLanguages()), "en en");
    EXPECT_EQ(chosen("", {"ca", "es-MX", "en"}, builtInCourseLanguages()), "es es");
    EXPECT_EQ(chosen("", {"en-US", "es"}, builtInCourseLanguages()), "en en");
    EXPECT_EQ(chosen("en", {"es"}, builtInCourseLanguages()), "en en");
    EXPECT_EQ(chosen("", {"en"}, {"es"}), "es es");
    EXPECT_EQ(chosen("en", {"es"}, {"es"}), "en es");
    EXPECT_EQ(chosen("", {"es"}, {"en"}), "en en");
    EXPECT_EQ(chosen("", {"es", "en"}, {}), "es en");
    EXPECT_EQ(chosen("", {"es"}, {"eu"}), "es eu");
    EXPECT_EQ(chosen("", {"en"}, {"es", {{"en"}}}), "en en");
    EXPECT_EQ(chosen("eu", {"es"}, {"", {{"eu"}}}), "es eu");
}

}  // namespace
}  // namespace hitbox
