// Nothing that is typed is lost.
#include "authoring/manuscripts.h"
#include "authoring/page_order.h"
#include "authoring/writing.h"
#include "base/text.h"
#include "support/memory_storage.h"

namespace hitbox {
namespace {

class KeptWriting : public testing::Test {
protected:
    Writing window() { return {storage, anyGlyph}; }

    Writing windowOn(const Manuscript& manuscript) {
        Writing writing = window();
        writing.start(manuscript);
        return writing;
    }

    static std::string told(Writing& writing) {
        std::string all;
        for (const std::string& message : writing.takeMessages()) all += message;
        return all;
    }

    MemoryStorage storage;
};

TEST_F(KeptWriting, Format1StillOpensWhole) {
    const NamedFile file = fixture("writing/format-1.json");
    const std::string pictureId = readManuscriptFile(file).pictureIds.at("pictures/block.png");
    storage.documents = {{"writing.d/1.json", file.bytes},
                         {"writing-pictures.d/" + pictureId, fixture("writing/format-1-picture.txt").bytes}};
    Writing writing = window();
    EXPECT_EQ(told(writing), "");
    EXPECT_EQ(writing.manuscript().name, "year-9");
    EXPECT_EQ(writing.manuscript().title(), "Year 9");
    EXPECT_EQ(writing.path(), "020-half.md");
    EXPECT_EQ(writing.text(), "+++\nnumber = 20\ntitle = \"Half a tit");
    ASSERT_TRUE(writing.proofs.reads("010-near.md"));
    EXPECT_EQ(writing.proofs.lastGood("010-near.md")->title, "Près du mur");
    EXPECT_EQ(writing.manuscript().pictures.at("pictures/block.png").bytes(), blockPng().bytes);
}

TEST_F(KeptWriting, StartingAnotherCourseKeepsTheFirst) {
    Writing writing = windowOn(manuscriptWith({"", ""}));
    writing.turnTo("b.md");
    writing.type("half");
    writing.start(manuscriptWith({""}));
    Writing later = window();
    EXPECT_EQ(later.manuscript(), manuscriptWith({""}));
    later.reopen(later.otherCourses().at(0).key);
    EXPECT_EQ(later.text(), "half");
    EXPECT_EQ(window().text(), "half");
}

TEST_F(KeptWriting, AnOlderCopyNeverReplacesLaterTyping) {
    Writing writing = windowOn(manuscriptWith({""}));
    writing.start(manuscriptWith({""}));
    EXPECT_THAT(writing.otherCourses(), testing::IsEmpty());
    writing.type("later");
    writing.start(manuscriptWith({""}));
    writing.reopen(writing.otherCourses().at(0).key);
    EXPECT_EQ(writing.text(), "later");
}

TEST_F(KeptWriting, UndoTakesBackAWordOrARemovalOnWhicheverPage) {
    Writing writing = windowOn(manuscriptWith({"", ""}));
    const std::string start = writing.text();
    for (const char* typed : {"o", "on", "one", "one ", "one t", "one tw"}) writing.type(start + typed);
    writing.change([](Manuscript& manuscript) {
        removePage(manuscript, "a.md");
        return "";
    });
    EXPECT_EQ(writing.path(), "b.md");
    for (const char* left : {"one tw", "one ", "one", ""}) {
        writing.undo();
        EXPECT_EQ(writing.text(), start + left);
    }
    writing.redo();
    EXPECT_EQ(writing.text(), start + "one");
}

TEST_F(KeptWriting, AFullStorageIsToldOnceAndLosesNothingWhileTheWindowIsOpen) {
    Writing writing = windowOn(manuscriptWith({""}));
    storage.full = true;
    writing.type("precious");
    writing.save();
    EXPECT_THAT(told(writing), testing::HasSubstr("Save it as a zip"));
    writing.save();
    EXPECT_EQ(told(writing), "");
    EXPECT_EQ(window().manuscript(), manuscriptWith({""}));

    writing.start(manuscriptWith({"", ""}));
    EXPECT_TRUE(writing.holdsUnkeptWork());
    storage.full = false;
    writing.reopen(writing.otherCourses().at(0).key);
    EXPECT_EQ(window().text(), "precious");
    EXPECT_FALSE(writing.holdsUnkeptWork());
}

TEST_F(KeptWriting, APictureWithoutRoomDoesNotKeepTheTextOut) {
    storage.spare = 1000;
    Manuscript manuscript = manuscriptWith({""});
    manuscript.pictures.emplace("large.png", Image::checked(blockPng("large.png", 1000)));
    Writing writing = windowOn(manuscript);
    EXPECT_THAT(told(writing), testing::HasSubstr("no room to keep the picture 'large.png'"));
    EXPECT_TRUE(writing.holdsUnkeptWork());
    Writing later = window();
    EXPECT_EQ(later.manuscript().texts, manuscript.texts);
    EXPECT_THAT(told(later), testing::HasSubstr("Drop it here again"));
}

TEST_F(KeptWriting, TwoWindowsShareTheirPagesAndBothVersionsOfOneAreKept) {
    Writing first = windowOn(manuscriptWith({"", ""}));
    Writing second = window();
    first.type("first's a");
    second.turnTo("b.md");
    second.type("second's b");
    first.save();
    second.save();
    EXPECT_EQ(window().manuscript().textOf("a.md"), "first's a");
    EXPECT_EQ(window().manuscript().textOf("b.md"), "second's b");

    first.turnTo("b.md");
    first.type("first's b");
    first.save();
    EXPECT_THAT(told(first), testing::HasSubstr("another window"));
    Writing later = window();
    EXPECT_EQ(later.text(), "first's b");
    later.reopen(later.otherCourses().at(0).key);
    EXPECT_EQ(later.text(), "second's b");
}

TEST_F(KeptWriting, ADamagedFileIsKeptAsideAndANewerOneIsLeftAlone) {
    const std::string whole = fixture("writing/format-1.json").bytes;
    const std::string newer = replaced(whole, "\"format\": 1", "\"format\": 99");
    storage.documents = {{"writing.d/cut.json", whole.substr(0, 90)}, {"writing.d/new.json", newer}};
    Writing writing = windowOn(manuscriptWith({""}));
    EXPECT_THAT(told(writing), testing::AllOf(testing::HasSubstr("cut.json.damaged"), testing::HasSubstr("untouched")));
    EXPECT_EQ(storage.documents["writing.d/cut.json.damaged"], whole.substr(0, 90));
    EXPECT_EQ(storage.documents["writing.d/new.json"], newer);
}

TEST_F(KeptWriting, DeletingACourseFreesOnlyThePicturesThatNoOtherHas) {
    Manuscript manuscript = manuscriptWith({""});
    manuscript.pictures.emplace("both.png", Image::checked(blockPng()));
    Manuscript doomed = manuscript;
    doomed.pictures.emplace("own.png", Image::checked(blockPng("own.png", 1)));
    Writing writing = windowOn(doomed);
    writing.start(manuscript);
    writing.discard(writing.otherCourses().at(0).key);
    EXPECT_EQ(storage.documents.size(), 2U);
    EXPECT_EQ(window().manuscript(), manuscript);
}

}  // namespace
}  // namespace hitbox
