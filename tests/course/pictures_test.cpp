#include <gmock/gmock.h>

#include "base/text.h"
#include "course/courses.h"
#include "course/handout.h"
#include "image/base64.h"
#include "support/images.h"

namespace hitbox {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

LoadedCourse withPictures(const std::string& keys, const std::string& body = "You: Hi.") {
    return loadCourse({pageFile(1, keys, body),
                       blockPng("dir/block.png"),
                       blockPng("dir/Art/My goat.PNG", 1),
                       {"dir/broken.png", blockPng().bytes.substr(0, 50)}},
                      "dir");
}

std::string pictureKeys(const std::string& file, const std::string& more = "alt = 'A block'") {
    return "shapes = ['box=rect:0,0,16,20', 'point:0,0']\n[[picture]]\nshape = 'box'\nfile = '" + file + "'\n" + more;
}

std::string firstFault(const LoadedCourse& loaded) {
    return loaded.problems.empty() ? "" : loaded.problems.front().text();
}

TEST(LessonPictures, FitTheirShapeUnlessToldOtherwise) {
    const auto frame = [](const std::string& more) {
        const SceneShape entry = withPictures(pictureKeys("block.png", more)).course.pages.at(0).scene.shapes[0];
        return entry.picture->frameOn(entry.shape);
    };
    EXPECT_EQ(frame("alt = 'A'"), (Bounds{0, 4, 16, 16}));
    EXPECT_EQ(frame("alt = 'A'\nheight = 6"), (Bounds{4, 7, 12, 13}));
    EXPECT_EQ(frame("alt = 'A'\nwidth = 2\nheight = 9\noffset_x = -1\noffset_y = 0"), (Bounds{-1, 0, 1, 9}));
}

TEST(LessonPictures, AreFoundAsPeopleWriteThem) {
    for (const char* path : {"Art/My goat.PNG", "./art/my goat.png", "Art\\My goat.PNG", "Art/My%20goat.PNG"})
        EXPECT_EQ(firstFault(withPictures(pictureKeys(path))), "") << path;
}

TEST(LessonPictures, FaultsHaveTheirLineAndCause) {
    for (const char* path : {"../block.png", "Art/../../dir/block.png", "/dir/block.png", "C:\\block.png", "~/b.png"})
        EXPECT_THAT(firstFault(withPictures(pictureKeys(path))), HasSubstr("outside the course's folder")) << path;
    EXPECT_EQ(firstFault(withPictures(pictureKeys("blok.png"))),
              "1.md:7: there is no picture 'blok.png'; did you mean 'block.png'?");
    EXPECT_THAT(firstFault(withPictures(pictureKeys("my goat.png"))), HasSubstr("mean 'Art/My goat.PNG'"));
    EXPECT_THAT(firstFault(withPictures(pictureKeys("block.jpg"))), HasSubstr("not a PNG"));
    EXPECT_THAT(firstFault(withPictures(pictureKeys("broken.png"))), StartsWith("1.md:7: dir/broken.png: this PNG"));
    EXPECT_THAT(firstFault(withPictures(pictureKeys("block.png", "alt = ' '"))), StartsWith("1.md:7: this picture"));
    EXPECT_THAT(firstFault(withPictures("", "You: Hi.\n\n![](block.png)")), StartsWith("1.md:8: this picture needs"));
    EXPECT_THAT(firstFault(withPictures("", "You: Hi.\n\n![A](no.png)")), StartsWith("1.md:8: there is no picture"));
    EXPECT_THAT(firstFault(withPictures("", "|a|\n|-|\n|![A](block.png)|")), HasSubstr("only in a turn"));
}

TEST(LessonPictures, BelongToTheTurnOfTheirLine) {
    const LoadedCourse loaded = withPictures(
        "", "You: One.\nBalthazar: ![A *grey* &amp; {x}](block.png)\nYou: Two ![B](<Art/My goat.PNG>) three.");
    const std::vector<Turn>& turns = loaded.course.pages.at(0).dialogue.beforeTask;
    ASSERT_EQ(turns.size(), 3U);
    EXPECT_EQ(turns[0].blocks.size(), 1U);
    EXPECT_EQ(turns[1].speaker, Speaker::Mentor);
    EXPECT_EQ(turns[1].blocks.at(0).prose.at(0).text, "A grey & {x}");
    EXPECT_EQ(turns[2].blocks.at(1).picture.image->name(), "My goat.PNG");
}

TEST(LessonPictures, AreInTheHandoutWithTheirWords) {
    const std::string html = courseHandout(
        withPictures(pictureKeys("block.png", "alt = '<b>'\n[[picture]]\nshape = 2\nfile = 'block.png'\nalt = 'Dot.'"),
                     "![\"Goat\"](Art/My%20goat.PNG)")
            .course);
    EXPECT_THAT(html, HasSubstr("The picture on box: &lt;b&gt;. The picture on B: Dot."));
    EXPECT_THAT(html, HasSubstr("alt=\"&quot;Goat&quot;\" src=\"" + pngAddress(blockPng("", 1).bytes)));
    const std::string shared = pngAddress(blockPng().bytes) + "\"";
    EXPECT_EQ(replaced(html, shared, "").size(), html.size() - shared.size());
}

TEST(Portraits, AreNotLentToAnotherCast) {
    const auto cast = [](const std::string& keys) {
        return loadCourse({pageFile(1, "", "You: Hi."), {"course.toml", keys}, blockPng()}, "dir").course.cast;
    };
    EXPECT_EQ(cast("").mentorPortrait->name(), "balthazar.png");
    EXPECT_FALSE(cast("mentor = 'Ada'").mentorPortrait);
    EXPECT_EQ(cast("mentor = 'Ada'\nmentor_picture = 'block.png'").mentorPortrait->name(), "block.png");
}

}  // namespace
}  // namespace hitbox
