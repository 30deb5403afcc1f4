#include "records/keeper.h"

#include <gmock/gmock.h>

#include "records/saved_files.h"
#include "support/fixture.h"
#include "support/memory_storage.h"

namespace hitbox {
namespace {

using testing::ElementsAre;

class Keeping : public testing::Test {
protected:
    static void earn(Keeper& keeper, const std::string& page) {
        keeper.progress.courses["c"].done.insert(page);
        keeper.save();
    }
    std::set<std::string> saved(const std::string& profile = "") {
        return Keeper(&storage, profile).progress.courses["c"].done;
    }

    MemoryStorage storage;
};

TEST_F(Keeping, FormatOneOpensWhole) {
    storage.documents = {{"progress.json", fixture("progress/format-1.json").bytes},
                         {"settings.toml", fixture("settings/format-1.toml").bytes}};
    Keeper keeper(&storage, "");
    const Progress expected{
        {{"hitbox", {1, {"welcome", "four-numbers"}, {"welcome"}, {"first contact"}, {"welcome", "four-numbers"}}}},
        {{"circle-rect", "function f(c, r) {\n}\n"}},
        {{"circle-corner", 2}}};
    EXPECT_EQ(keeper.progress, expected);
    EXPECT_EQ(keeper.preferences, (Preferences{Theme::Dark, 125, false, false}));
    EXPECT_EQ(readProgress({"f", writeProgress(expected)}), expected);
    EXPECT_EQ(readPreferences({"f", writePreferences(keeper.preferences)}), keeper.preferences);
}

TEST_F(Keeping, TwoWindowsLoseNothingAndAResetHolds) {
    Keeper one(&storage, "");
    Keeper other(&storage, "");
    earn(one, "a");
    earn(other, "b");
    earn(one, "c");
    EXPECT_THAT(saved(), ElementsAre("a", "b", "c"));
    one.progress.courses["c"].reset();
    one.save();
    earn(other, "d");
    EXPECT_THAT(saved(), ElementsAre("d"));
}

TEST_F(Keeping, AFullDiskIsReportedOnceAndCaughtUpLater) {
    Keeper keeper(&storage, "");
    storage.full = true;
    earn(keeper, "a");
    earn(keeper, "b");
    EXPECT_THAT(keeper.takeMessages(), ElementsAre(testing::HasSubstr("no space left")));
    storage.full = false;
    EXPECT_TRUE(keeper.save());
    EXPECT_THAT(saved(), ElementsAre("a", "b"));
}

TEST_F(Keeping, ADamagedFileIsKeptAside) {
    for (const std::string& damaged :
         {std::string("{\"format\": 1, \"cour"), std::string("[]"), std::string(100'000, '['),
          std::string(R"({"format":1,"courses":{"c":{"done":3}}})")}) {
        storage.documents = {{"progress.json", damaged}};
        Keeper keeper(&storage, "");
        earn(keeper, "a");
        EXPECT_THAT(keeper.takeMessages(), ElementsAre(testing::HasSubstr("kept as progress.json.damaged")));
        EXPECT_EQ(storage.documents["progress.json.damaged"], damaged);
        EXPECT_THAT(saved(), ElementsAre("a"));
    }
}

TEST_F(Keeping, NewerFilesAreLeftUntouched) {
    const std::map<std::string, std::string> newer{
        {"progress.json", "{\"format\": 2}"}, {"settings.toml", "format = 2\nx = 1"}, {"sandbox.toml", "format = 2"}};
    storage.documents = newer;
    Keeper keeper(&storage, "");
    keeper.preferences.theme = Theme::Dark;
    keeper.sandbox = Scene{};
    earn(keeper, "a");
    EXPECT_EQ(keeper.takeMessages().size(), 3);
    EXPECT_EQ(storage.documents, newer);
}

TEST_F(Keeping, ProfilesAreApartAndNeverPaths) {
    Keeper keeper(&storage, "../Zoë");
    earn(keeper, "a");
    EXPECT_THAT(saved("../zoë"), ElementsAre("a"));
    EXPECT_TRUE(saved().empty());
    EXPECT_EQ(storage.documents.begin()->first.find('/'), std::string::npos);
}

TEST_F(Keeping, AHugeDraftCannotCostTheProgress) {
    Keeper keeper(&storage, "");
    keeper.progress.drafts = {{"huge", std::string(kMaxFileBytes, 'x')}, {"small", "x"}};
    earn(keeper, "a");
    EXPECT_THAT(saved(), ElementsAre("a"));
    EXPECT_EQ(Keeper(&storage, "").progress.drafts.at("small"), "x");
}

TEST(Importing, AddsToWhatIsThere) {
    const Progress joined =
        withImported({{{"c", {3, {}, {"a"}}}}, {{"t", "mine"}}}, {{{"c", {0, {}, {"b"}}}}, {{"t", "theirs"}}});
    EXPECT_THAT(joined.courses.at("c").done, ElementsAre("a", "b"));
    EXPECT_THAT(joined.drafts.at("t"), testing::AllOf(testing::StartsWith("theirs"), testing::HasSubstr("// mine")));
}

}  // namespace
}  // namespace hitbox
