#include "archive/zip.h"
#include "authoring/course_bundle.h"
#include "authoring/manuscripts.h"
#include "base/text.h"

namespace hitbox {
namespace {

/// The real page, without the program.
NamedFile emptyWebPage() {
    const std::string page = fixture("../../app/platform/web/page.html").bytes;
    return {"hitbox.html", replaced(page, "{{course}}", R"({"name": "", "files": []})")};
}

Manuscript reopened(const NamedFile& bundle) {
    std::vector<Problem> troubles;
    Manuscript manuscript = manuscriptOf(unpackCourse(bundle).source(), WhichPictures::All, troubles);
    EXPECT_THAT(troubles, testing::IsEmpty());
    return manuscript;
}

Manuscript withAwkwardWords() {
    Manuscript manuscript = manuscriptWith({""});
    manuscript.name = "<!--é<script>";
    manuscript.write(kCourseKeysPath, "title = \"</title></script><b>&\"\n");
    manuscript.write("Привет <script>.md", "+++\nhalf \"\n</script><!-- {{wasm}} \\u003c\n![x](pictures/shown.png)");
    manuscript.write("es.po", "# </script>\n");
    manuscript.pictures.emplace("pictures/shown.png", Image::checked(blockPng()));
    return manuscript;
}

TEST(Bundle, BothFormsGiveBackEveryByte) {
    const Manuscript manuscript = withAwkwardWords();
    EXPECT_EQ(reopened({"a.ZIP", courseAsZip(manuscript)}), manuscript);
    EXPECT_EQ(reopened({"a.html", courseAsWebPage(manuscript, emptyWebPage())}), manuscript);
}

TEST(Bundle, WordsAddNoMarkupToThePage) {
    const std::string before = emptyWebPage().bytes;
    const std::string page = courseAsWebPage(withAwkwardWords(), emptyWebPage());
    EXPECT_EQ(std::count(page.begin(), page.end(), '<'), std::count(before.begin(), before.end(), '<'));
    EXPECT_THAT(page, testing::HasSubstr("<title>&lt;/title&gt;&lt;/script&gt;&lt;b&gt;&amp;</title>"));
}

TEST(Bundle, APageWithACourseTakesAnotherInItsPlace) {
    const NamedFile first{"a.html", courseAsWebPage(withAwkwardWords(), emptyWebPage())};
    EXPECT_TRUE(holdsCourse(first.bytes));
    EXPECT_FALSE(holdsCourse(emptyWebPage().bytes));
    EXPECT_EQ(courseAsWebPage(manuscriptWith({""}), first), courseAsWebPage(manuscriptWith({""}), emptyWebPage()));
}

TEST(Bundle, TheClassGetsNoPictureThatNoPageNames) {
    Manuscript manuscript = withAwkwardWords();
    manuscript.pictures.emplace("pictures/answers.png", Image::checked(blockPng("answers.png", 1)));
    EXPECT_EQ(reopened({"a.html", courseAsWebPage(manuscript, emptyWebPage())}), withAwkwardWords());
    EXPECT_EQ(reopened({"a.zip", courseAsZip(manuscript)}), manuscript);
}

TEST(Bundle, AZipFromElsewhereMayBeNestedAndLittered) {
    const std::string page = plainPage(1, "A");
    const std::vector<NamedFile> files{{"__MACOSX/Term 1/mine/._a.md", "litter"},
                                       {"Term 1/notes.md", "Not a page."},
                                       {"Term 1/mine/Course.TOML", "title = \"T\"\n"},
                                       {"Term 1/mine/a.md", "\xEF\xBB\xBF" + replaced(page, "\n", "\r\n")}};
    const Manuscript manuscript = reopened({"x.zip", zipped(files)});
    EXPECT_EQ(manuscript.name, "mine");
    EXPECT_EQ(manuscript.title(), "T");
    EXPECT_THAT(manuscript.pages(), testing::ElementsAre("a.md"));
    EXPECT_EQ(manuscript.textOf("a.md"), page);
}

TEST(Bundle, WhatHoldsNoCourseIsRefusedByName) {
    const std::string page = courseAsWebPage(manuscriptWith({""}), emptyWebPage());
    const std::vector<std::pair<NamedFile, std::string>> cases{
        {emptyWebPage(), "hitbox.html: this is Hitbox itself"},
        {{"game.html", "<script></script>"}, "game.html: this is neither a zip nor"},
        {{"cut.html", page.substr(0, page.find("\"base64\"") + 20)},
         "cut.html: the course in this web page is damaged"},
        {{"text.zip", "words"}, "text.zip: "},
        {{"art.zip", zipped(std::vector{blockPng()})}, "art.zip: there are no pages"}};
    for (const auto& refused : cases)
        EXPECT_THAT(failureOf([&] { unpackCourse(refused.first); }), testing::StartsWith(refused.second));
    const NamedFile cut{"cut.html", page.substr(0, page.size() - 20)};
    EXPECT_THAT(failureOf([&] { courseAsWebPage(manuscriptWith({""}), cut); }), testing::HasSubstr("cut short"));
}

}  // namespace
}  // namespace hitbox
