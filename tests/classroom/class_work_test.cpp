#include "classroom/class_work.h"

#include <gmock/gmock.h>

#include "archive/zip.h"
#include "support/sample_class.h"

namespace hitbox {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using Names = std::vector<std::string>;

std::string progressWith(std::set<std::string> done, const std::string& signature = "", int64_t savedAt = 0) {
    HandIn handIn{.learner = signature, .savedAt = savedAt};
    handIn.progress.courses["hitbox"].done = std::move(done);
    return writeHandIn(handIn).bytes;
}

ClassWork classOfFiles(const std::vector<NamedFile>& files) {
    std::vector<WorkFile> offered;
    offered.reserve(files.size());
    for (const NamedFile& file : files) offered.push_back(workFileInMemory(file));
    return readClass(std::move(offered));
}

ClassWork classOfZip(const std::vector<NamedFile>& files) {
    return classOfFiles({{"class.zip", zipped(files)}});
}

Names namesIn(const ClassWork& work) {
    Names names;
    for (const Learner& learner : work.learners) names.push_back(learner.name);
    return names;
}

std::string onlyCodeOf(const Learner& learner) {
    return learner.code.size() == 1 ? learner.code[0].file.read(kMaxFileBytes) : "not one file";
}

TEST(ClassWork, EachWayOfNamingGivesItsLearnersHoweverItIsPacked) {
    const std::vector<std::pair<Names, Names>> ways{
        {{"Ann Lee_1_assignsubmission_file_/progress.json", "Ann Lee_1_assignsubmission_file_/a.js",
          "Ann Lee_1_assignsubmission_onlinetext_/onlinetext.html", "Ben Ray_2_assignsubmission_file/src/a.js"},
         {"Ann Lee", "Ben Ray"}},
        {{"Ann Lee_1_assignsubmission_file_progress.json", "Ann Lee_1_assignsubmission_file_my_game.js",
          "Ben Ray_2_assignsubmission_file_a.js"},
         {"Ann Lee", "Ben Ray"}},
        {{"Participant_7_assignsubmission_file/a.js", "Participant_12_assignsubmission_file/a.js"},
         {"Participant (7)", "Participant (12)"}},
        {{"leeann_101_5001_progress.json", "leeann_101_5002_a.js", "rayben_LATE_102_5003_a.js", "foxdi_103_text.html"},
         {"foxdi", "leeann", "rayben"}},
        {{"anon_Xy3kQ_5001_progress.json", "anon_Xy3kQ_5002_a.js", "LATE_anon_12345_5003_a.js"},
         {"anon 12345", "anon Xy3kQ"}},
        {{"Ann Lee - progress.json", "Ann Lee - game.js", "Ben Ray - game.js"}, {"Ann Lee", "Ben Ray"}},
        {{"progress - Ann Lee.json", "game - Ann Lee.js", "game - Ben Ray.js"}, {"Ann Lee", "Ben Ray"}},
        {{"Ann/progress.json", "Ann/src/game.js", "Ben/progress.json"}, {"Ann", "Ben"}},
        {{"ann_progress.json", "ann_game.js", "ben_game.js"}, {"ann", "ben"}},
        {{"ann.json", "ben.json", "pupil 10.js", "pupil 9.js"}, {"ann", "ben", "pupil 9", "pupil 10"}},
        {{"game.js", "game(1).js"}, {"game", "game(1)"}},
    };
    for (const auto& [paths, learners] : ways) {
        for (const std::string wrapper : {"", "Week 3/"}) {
            SCOPED_TRACE(wrapper + paths.front());
            std::vector<NamedFile> files{{"__MACOSX/" + wrapper + "._progress.json", "litter"},
                                         {wrapper + ".DS_Store", "litter"}};
            for (const std::string& path : paths)
                files.push_back({wrapper + path, path.ends_with(".json") ? progressWith({path}) : "code"});
            EXPECT_EQ(namesIn(classOfZip(files)), learners);
            EXPECT_EQ(namesIn(classOfFiles(files)), learners);
        }
    }
}

TEST(ClassWork, ASignatureNamesALooseFileAndSpellsOutCanvassName) {
    EXPECT_THAT(namesIn(classOfZip({{"progress.json", progressWith({"a"}, "Ben Ray")},
                                    {"progress(1).json", progressWith({"b"}, "Ann Lee")}})),
                ElementsAre("Ann Lee", "Ben Ray"));
    const ClassWork canvas = classOfZip({{"muñozjosé_LATE_101_5001_hitbox.json", progressWith({"a"}, "José Muñoz")},
                                         {"rayben_102_5002_hitbox.json", progressWith({"a"}, "José Muñoz")}});
    ASSERT_THAT(namesIn(canvas), ElementsAre("José Muñoz", "rayben"));
    EXPECT_TRUE(canvas.learners[0].late);
    EXPECT_THAT(canvas.learners[1].notes, ElementsAre(HasSubstr("signed")));
}

TEST(ClassWork, ANameIsOneHoweverItsAccentsAreWritten) {
    const ClassWork work = classOfFiles({{"class/Zoe\u0308/a.js", "code"},
                                         {"class/Zo\u00EB/progress.json", progressWith({"a"})},
                                         {"class/Zo\x89/b.js", "code"},
                                         {"class/Zulu/a.js", "code"},
                                         {"class/Émile/a.js", "code"}});
    ASSERT_THAT(namesIn(work), ElementsAre("Émile", "Zo\u00EB", "Zulu"));
    EXPECT_EQ(work.learners[1].code.size(), 2U);
}

TEST(ClassWork, TheLatestProgressCountsWhateverItIsCalled) {
    const ClassWork work = classOfZip({{"hitbox-Ann(1).json", progressWith({"a"}, "Ann", 100)},
                                       {"hitbox-Ann.json", progressWith({"a", "b"}, "Ann", 200)},
                                       {"Ben/progress (1).json", progressWith({"a", "c"})},
                                       {"Ben/progress.json", progressWith({"a"})}});
    ASSERT_THAT(namesIn(work), ElementsAre("Ann", "Ben"));
    EXPECT_THAT(work.learners[0].recordOf("hitbox").done, ElementsAre("a", "b"));
    EXPECT_THAT(work.learners[1].recordOf("hitbox").done, ElementsAre("a", "c"));
    EXPECT_THAT(work.learners[0].notes, ElementsAre(HasSubstr("2 times")));
}

TEST(ClassWork, TheLatestCodeCounts) {
    for (const auto& [first, second] : {std::pair("leeann_101_5001_game.js", "leeann_101_5009_game-1.js"),
                                        {"Ann/game.js", "Ann/game (2).js"},
                                        {"Ann/attempt 9/game.js", "Ann/attempt 10/game.js"},
                                        {"Ann Lee - game.js", "Ann Lee - game(1).js"}}) {
        SCOPED_TRACE(second);
        const ClassWork work = classOfZip({{second, "new"}, {first, "old"}, {"Zed Cole - game.js", "other"}});
        ASSERT_EQ(work.learners.size(), 2U);
        EXPECT_EQ(onlyCodeOf(work.learners[0]), "new");
        EXPECT_THAT(work.learners[0].notes, ElementsAre(HasSubstr("more than once")));
    }
}

TEST(ClassWork, TwoPeopleOfOneNameStayTwo) {
    EXPECT_THAT(namesIn(classOfZip({{"hitbox-Sam.json", progressWith({"a"}, "Sam", 100)},
                                    {"hitbox-Sam(1).json", progressWith({"b"}, "Sam", 200)}})),
                ElementsAre("Sam (1)", "Sam (2)"));
}

TEST(ClassWork, ALaterExportAddsToAnEarlierOne) {
    const auto exportWith = [](std::set<std::string> done, size_t id) {
        return zipped(std::vector<NamedFile>{{moodlePath("Ann", id, "progress.json"), progressWith(std::move(done))}});
    };
    const ClassWork work = classOfFiles({{"one.zip", exportWith({"a"}, 1)}, {"two.zip", exportWith({"a", "b"}, 9)}});
    ASSERT_THAT(namesIn(work), ElementsAre("Ann"));
    EXPECT_THAT(work.learners[0].recordOf("hitbox").done, ElementsAre("a", "b"));
}

TEST(ClassWork, ABadFileIsNotedUnderItsLearnerAndStopsNobody) {
    const std::string good = progressWith({"a"});
    std::string nested = zipped(std::vector<NamedFile>{{"a.js", "code"}});
    for (int depth = 0; depth < 3; ++depth) nested = zipped(std::vector<NamedFile>{{"in.zip", nested}});
    const std::vector<NamedFile> bad{{"progress.json", good.substr(0, good.size() / 2)},
                                     {"progress.json", ""},
                                     {"progress.json", R"({"format": 99, "courses": {}})"},
                                     {"progress.json", std::string(100'000, '[')},
                                     {"progress.json", good + std::string(kMaxFileBytes, ' ')},
                                     {"game.zip", "PK\x03\x04 cut short"},
                                     {"game.zip", nested}};
    for (const NamedFile& file : bad) {
        const ClassWork work = classOfZip({{"Ann/" + file.name, file.bytes}, {"Ben/progress.json", good}});
        ASSERT_THAT(namesIn(work), ElementsAre("Ann", "Ben"));
        ASSERT_EQ(work.learners[0].problems.size(), 1U);
        EXPECT_THAT(work.learners[0].problems[0].file, HasSubstr("class.zip/Ann/" + file.name));
        EXPECT_TRUE(work.learners[1].handIn);
    }
}

TEST(ClassWork, AGamesOwnFilesAreNeitherProgressNorFaults) {
    const ClassWork work = classOfZip({{"Ann/package.json", R"({"name": "game"})"},
                                       {"Ann/level.json", "[1, 2]"},
                                       {"Ann/node_modules/x/index.js", "library"},
                                       {"Ann/game.js", "code"},
                                       {"Ben/game.js", "code"},
                                       {"marks.xlsx", "cells"}});
    ASSERT_THAT(namesIn(work), ElementsAre("Ann", "Ben"));
    EXPECT_FALSE(work.learners[0].handIn);
    EXPECT_THAT(work.learners[0].problems, IsEmpty());
    EXPECT_EQ(onlyCodeOf(work.learners[0]), "code");
    EXPECT_THAT(work.passedOver, ElementsAre("class.zip/marks.xlsx"));
}

TEST(ClassWork, TheOnlyZipIsRefusedIfItCannotBeOpened) {
    EXPECT_THROW(classOfFiles({{"class.zip", "PK\x03\x04 cut short"}}), InputError);
}

}  // namespace
}  // namespace hitbox
