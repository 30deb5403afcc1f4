// Edits that the desk makes to a course's text.
#include <random>

#include "authoring/front_matter.h"
#include "authoring/manuscripts.h"
#include "authoring/page_order.h"
#include "authoring/page_scene.h"
#include "authoring/page_templates.h"
#include "base/text.h"

namespace hitbox {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

TEST(FrontMatter, ChangesOneValueAndNoOtherByte) {
    FrontMatter front(
        "+++\n# mine\nShapes  = [\n  \"a]\", # one\n  'b',\n]   # two\n\n[task]\nshapes = 1\n+++\nshapes = 2\n");
    front.set("", "shapes", "[]");
    EXPECT_EQ(front.page(), "+++\n# mine\nShapes  = []   # two\n\n[task]\nshapes = 1\n+++\nshapes = 2\n");
    front.set("", "goto", "5");
    front.remove("", "task");
    EXPECT_EQ(front.page(), "+++\n# mine\nShapes  = []   # two\ngoto = 5\n+++\nshapes = 2\n");
}

TEST(FrontMatter, FindsKeysAfterABracketThatIsNeverClosed) {
    const FrontMatter front("+++\nshapes = [\nnumber = 7\ntitle = \"T\"\n+++\n");
    EXPECT_EQ(front.number(), 7);
    EXPECT_EQ(front.textOf("", "title"), "T");
}

TEST(FrontMatter, LeavesTheDialogueAloneAtEveryStageOfTyping) {
    const std::string keys =
        "number = 1_0\nx = \"\"\"\n\\\"\"\"\"\ngoto = [{page = 3, label = 'é'}]\n[task]\n[[goto]]\npage=\"end\"";
    for (size_t typed = 0; typed <= keys.size(); ++typed) {
        FrontMatter front("+++\n" + keys.substr(0, typed) + "\n+++\nYou: 3\n");
        front.redirect([](const std::string&) { return "9"; });
        front.remove("", "task");
        front.set("", "number", "4");
        EXPECT_THAT(front.page(), testing::EndsWith("\n+++\nYou: 3\n")) << typed;
        EXPECT_EQ(front.number(), 4) << typed;
    }
}

TEST(PageOrder, ANewPageTakesAFreeNumberOrMakesOne) {
    Manuscript manuscript = manuscriptWith({"", "", "goto = \"end\"\n"});
    for (const char* title : {"1", "2", "3", "4", "5"}) insertPage(manuscript, "a.md", plainPage(0, title));
    insertPage(manuscript, "c.md", plainPage(0, "Z"));
    EXPECT_EQ(routeOf(manuscript), "A54321BCZ");
    EXPECT_THAT(faultsIn(manuscript), IsEmpty());
}

TEST(PageOrder, RemovingAPageHandsOnItsGotosAndItsChapter) {
    Manuscript manuscript = manuscriptWith({"goto = 20\n", "chapter = \"Two\"\n", ""});
    removePage(manuscript, "b.md");
    EXPECT_EQ(manuscript.textOf("a.md"), plainPage(10, "A", "goto = 30\n"));
    EXPECT_EQ(manuscript.textOf("c.md"), plainPage(30, "C", "chapter = \"Two\"\n"));
}

TEST(PageOrder, MovingChangesTheRouteAndLeavesTheChapterWhereItStarts) {
    Manuscript manuscript = manuscriptWith({"goto = 20\n", "chapter = \"Two\"\n", "goto = \"end\"\n"});
    exchangePages(manuscript, "c.md", "b.md");
    EXPECT_EQ(routeOf(manuscript), "ACB");
    EXPECT_THAT(faultsIn(manuscript), IsEmpty());
    EXPECT_EQ(manuscript.textOf("c.md"), plainPage(20, "C", "chapter = \"Two\"\n"));
    EXPECT_EQ(manuscript.textOf("b.md"), plainPage(30, "B"));
}

TEST(PageOrder, APageCanBeMovedPastOneThatBranches) {
    Manuscript manuscript = exampleManuscript(1);
    const std::string added = insertPage(manuscript, manuscript.pages().back(), plainPage(0, "/"));
    EXPECT_EQ(routeOf(manuscript), "A first pageA question/");
    exchangePages(manuscript, added, manuscript.pages()[1]);
    EXPECT_EQ(routeOf(manuscript), "A first page/A question");
    EXPECT_THAT(faultsIn(manuscript), IsEmpty());
    exchangePages(manuscript, added, manuscript.pages()[2]);
    EXPECT_EQ(routeOf(manuscript), "A first pageA question/");
    EXPECT_THAT(faultsIn(manuscript), IsEmpty());
}

TEST(PageOrder, AnyRunOfEditsKeepsACourseSoundAndInTheOrderThatIsListed) {
    std::mt19937 random(7);
    Manuscript manuscript = manuscriptWith({"goto = 20\n", "chapter = \"Two\"\n", "goto = 40\n", "goto = \"end\"\n"});
    std::string expected = "ABCD";
    for (int step = 0; step < 120; ++step) {
        const std::vector<std::string> pages = manuscript.pages();
        const size_t at = random() % (pages.size() - 1);
        const auto choice = random() % 3;
        if (choice == 0 && pages.size() < 8) {
            const std::string title(1, static_cast<char>('a' + step % 26));
            insertPage(manuscript, pages[at + 1], plainPage(0, title));
            expected.insert(at + 2, title);
        } else if (choice == 1 && pages.size() > 3) {
            removePage(manuscript, pages[at]);
            expected.erase(at, 1);
        } else {
            exchangePages(manuscript, pages[at], pages[at + 1]);
            std::swap(expected[at], expected[at + 1]);
        }
        ASSERT_THAT(faultsIn(manuscript), IsEmpty()) << step;
        ASSERT_EQ(routeOf(manuscript), expected) << step;
    }
}

TEST(PageOrder, ANameThatIsTakenOrIsNoPagesIsRefused) {
    Manuscript manuscript = manuscriptWith({"", ""});
    const Manuscript before = manuscript;
    EXPECT_THAT(failureOf([&] { renamePage(manuscript, "a.md", "A", "B"); }), HasSubstr("Another page's file"));
    for (const char* name : {"../a", "README", "", ".hidden"})
        EXPECT_THAT(failureOf([&] { renamePage(manuscript, "a.md", "A", name); }), HasSubstr("cannot be called"))
            << name;
    EXPECT_EQ(manuscript, before);
    EXPECT_EQ(renamePage(manuscript, "a.md", "Say \"hi\" \\", "été"), "été.md");
    EXPECT_EQ(routeOf(manuscript), "Say \"hi\" \\B");
}

TEST(Templates, EachIsSoundInACourseWithOtherSpeakersAndAnOlderFormat) {
    Manuscript manuscript{"mine"};
    manuscript.write(kCourseKeysPath, "format = 1\nmentor = \"Ada\"\nlearner = \"Sam\"\n");
    for (const PageTemplate& kind : kPageTemplates) addFromTemplate(manuscript, "", kind);
    EXPECT_THAT(faultsIn(manuscript), IsEmpty());
    EXPECT_EQ(manuscript.pages().size(), pageTemplateFiles().size());
}

TEST(Templates, EveryNewCourseHasItsOwnIdSoNoProgressIsShared) {
    const Course first = loadedFrom(newManuscript(" Year \"9\" ", 1)).course;
    EXPECT_EQ(first.title, "Year \"9\"");
    EXPECT_EQ(first.pages.size(), 1U);
    const std::string copied = loadedFrom(copyOfBuiltInPages({builtInPagesToCopy()[3].path}, 3)).course.id;
    EXPECT_THAT((std::set{first.id, loadedFrom(newManuscript("Year \"9\"", 2)).course.id, copied, builtInCourse().id}),
                testing::SizeIs(4));
}

TEST(Templates, TheBuiltInPagesStaySoundWhenOnlySomeAreCopied) {
    for (const size_t parity : {0U, 1U}) {
        std::vector<std::string> paths;
        const std::vector<BuiltInPage> pages = builtInPagesToCopy();
        for (size_t index = parity; index < pages.size(); index += 2) paths.push_back(pages[index].path);
        EXPECT_THAT(faultsIn(copyOfBuiltInPages(paths, 1)), IsEmpty());
    }
}

std::string pageToArrange() {
    Manuscript manuscript = manuscriptWith({});
    return manuscript.textOf(addFromTemplate(manuscript, "", kPageTemplates[1]));
}

TEST(PageScene, TheCanvasRewritesOnlyTheShapesOrTheSolution) {
    const std::string page = pageToArrange();
    Scene scene = sceneOfPage(page).value();
    scene.shapes[0].shape = makeCircle(115, 0.1, 15);
    EXPECT_EQ(withScene(page, scene), replaced(page, "circle:20,30,15", "circle:115,0.1,15"));
    EXPECT_EQ(withSolution(page, scene), replaced(page, "circle:65,30,15", "circle:115,0.1,15"));
}

TEST(PageScene, ANameIsOnlyText) {
    const std::string page = plainPage(1, "A");
    for (const char* name : {"a=b", "x:y", "\"]", "</script>", "мяч"}) {
        Scene scene = sceneOfPage(page).value();
        scene.shapes[0].name = name;
        EXPECT_EQ(sceneOfPage(withScene(page, scene)), scene) << name;
    }
}

TEST(PageScene, WhatCannotBeWrittenIsRefusedWithTheReason) {
    const std::string page = pageToArrange();
    Scene scene = sceneOfPage(page).value();
    EXPECT_THAT(failureOf([&] { withSolution(page, scene); }), HasSubstr("Move them to the answer first"));
    EXPECT_THAT(failureOf([&] { withSolution(plainPage(1, "A"), scene); }), HasSubstr("Only a task of arranging"));
    EXPECT_THAT(failureOf([&] { withScene("+++\nshapes = [\n+++\n", scene); }), HasSubstr("Mend that first"));
    scene.shapes[0].shape = makeRect(0, 0, 1, 1);
    EXPECT_THAT(failureOf([&] { withSolution(page, scene); }), HasSubstr("not the page's own shapes"));
}

TEST(PageScene, APictureGoesOnAShapeOrIntoTheDialogue) {
    Manuscript manuscript = manuscriptWith({""});
    const std::string path = addPicture(manuscript, blockPng("My Block.PNG"));
    EXPECT_EQ(path, "pictures/my-block.png");
    EXPECT_EQ(addPicture(manuscript, blockPng("same.png")), path);
    const std::string other = addPicture(manuscript, blockPng("my block.png", 1));
    EXPECT_EQ(other, "pictures/my-block-2.png");
    std::string page = withShapePicture(withShapePicture(manuscript.textOf("a.md"), 1, path), 1, other);
    EXPECT_THAT(page, Not(HasSubstr(path)));
    page = withDialoguePicture(page, 0, path);
    EXPECT_THAT(page, testing::EndsWith("You: Hi.\n\n![my block](pictures/my-block.png)\n"));
    manuscript.write("a.md", page);
    EXPECT_THAT(faultsIn(manuscript), IsEmpty());
    EXPECT_TRUE(loadedFrom(manuscript).course.pages.at(0).scene.shapes.at(1).picture);
}

TEST(Proofs, ReadOnlyThePageThatChangedAndKeepItsLastGoodVersion) {
    Manuscript manuscript = manuscriptWith({"", "", ""});
    Proofs proofs(anyGlyph);
    proofs.update(manuscript);
    EXPECT_THAT(proofs.findings(), IsEmpty());
    manuscript.write("b.md", plainPage(20, "New", "colour = 1\n"));
    proofs.update(manuscript);
    EXPECT_EQ(proofs.readings(), 4U);
    ASSERT_EQ(proofs.faultCount(), 1U);
    EXPECT_THAT(proofs.findings()[0].problem.text(), testing::StartsWith("b.md:5: "));
    EXPECT_EQ(proofs.lastGood("b.md")->title, "B");
}

TEST(Proofs, FindWhatReadingTheWholeCourseFinds) {
    for (const char* keys : {"goto = 99\n", "goto = 10\n", "goto = \"end\"\n", "id = \"a\"\n", "locked = [\"c\"]\n",
                             "[task]\nprompt = \"Go.\"\ngoal = [\"hit\"]\nsolution = { a = \"rect:1,0,9,9\" }\n"}) {
        Proofs proofs(anyGlyph);
        proofs.update(manuscriptWith({"", "", ""}));
        const Manuscript manuscript = manuscriptWith({"", keys, ""});
        proofs.update(manuscript);
        std::vector<std::string> found;
        for (const ProofMark& finding : proofs.findings()) {
            if (!finding.isWarning) found.push_back(finding.problem.text());
        }
        EXPECT_THAT(found, Not(IsEmpty())) << keys;
        EXPECT_THAT(found, testing::UnorderedElementsAreArray(faultsIn(manuscript))) << keys;
    }
}

}  // namespace
}  // namespace hitbox
