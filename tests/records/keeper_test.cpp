#include "records/keeper.h"

#include <gmock/gmock.h>

#include "records/saved_files.h"
#include "scene/scene_file.h"
#include "support/fixture.h"
#include "support/memory_storage.h"

namespace hitbox {
namespace {

using testing::ElementsAre;

class Keeping : public testing::Test {
protected:
    static void earn(Keeper& keeper, const std::string& page) {
        keeper.work.progress.courses["c"].done.insert(page);
        keeper.save();
    }
    std::set<std::string> saved(const std::string& profile = "") {
        return Keeper(&storage, profile).work.progress.courses["c"].done;
    }

    MemoryStorage storage;
};

TEST_F(Keeping, UnchangedBytesAreNotParsedAgain) {
    storage.documents["sandbox.toml"] = "shapes = ['point:1,2']";
    Keeper keeper(&storage, "");
    const CensusMemory memory = keeper.work.sandbox->censuses;
    keeper.refresh();
    EXPECT_EQ(&keeper.work.sandbox->censuses.last(), &memory.last()) << "a new scene has a new memory";

    storage.documents["sandbox.toml"] = "shapes = ['point:3,4']";
    keeper.refresh();
    EXPECT_EQ(keeper.work.sandbox->shapes.at(0).shape, makePoint(3, 4));
}

TEST_F(Keeping, FormatOneOpensWhole) {
    storage.documents = {{"progress.json", fixture("progress/format-1.json").bytes},
                         {"settings.toml", fixture("settings/format-1.toml").bytes}};
    Keeper keeper(&storage, "");
    const Progress expected{
        {{"hitbox", {1, {"welcome", "four-numbers"}, {"welcome"}, {"first contact"}, {"welcome", "four-numbers"}}}},
        {{"circle-rect", "function f(c, r) {\n}\n"}},
        {{"circle-corner", 2}}};
    EXPECT_EQ(keeper.work.progress, expected);
    EXPECT_EQ(keeper.work.preferences, (Preferences{Theme::Dark, 125, false, false}));
    EXPECT_EQ(readProgress({"f", writeProgress(expected)}), expected);
    EXPECT_EQ(readPreferences({"f", writePreferences(keeper.work.preferences)}), keeper.work.preferences);
}

TEST_F(Keeping, TwoWindowsLoseNothingAndAResetHolds) {
    Keeper one(&storage, "");
    Keeper other(&storage, "");
    earn(one, "a");
    earn(other, "b");
    earn(one, "c");
    EXPECT_THAT(saved(), ElementsAre("a", "b", "c"));
    one.work.progress.courses["c"].reset();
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
        {"progress.json", "{\"format\": 3}"}, {"settings.toml", "format = 99\nx = 1"}, {"sandbox.toml", "format = 4"}};
    storage.documents = newer;
    Keeper keeper(&storage, "");
    keeper.work.preferences.theme = Theme::Dark;
    keeper.work.sandbox = Scene{};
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
    keeper.work.progress.drafts = {{"huge", std::string(kMaxFileBytes, 'x')}, {"small", "x"}};
    earn(keeper, "a");
    EXPECT_THAT(saved(), ElementsAre("a"));
    EXPECT_EQ(Keeper(&storage, "").work.progress.drafts.at("small"), "x");
    EXPECT_THAT(keeper.takeMessages(), ElementsAre(testing::HasSubstr("'huge' is too long")));
}

TEST_F(Keeping, SettingsTakeFormatThreeOnlyForItsLanguages) {
    const NamedFile file = fixture("settings/format-3.toml");
    Preferences preferences = readPreferences(file);
    EXPECT_EQ(preferences.listingLanguage, Language::CSharp);
    EXPECT_EQ(writePreferences(preferences), file.bytes);
    preferences.listingLanguage = Language::Cpp;
    EXPECT_TRUE(writePreferences(preferences).starts_with("format = 2\n"));
}

TEST_F(Keeping, SettingsTakeFormatFourOnlyForALanguage) {
    const NamedFile file = fixture("settings/format-4.toml");
    Preferences preferences = readPreferences(file);
    EXPECT_EQ(preferences.language, "es");
    EXPECT_EQ(writePreferences(preferences), file.bytes);
    preferences.language.clear();
    EXPECT_EQ(writePreferences(preferences), fixture("settings/format-3.toml").bytes);
}

TEST_F(Keeping, SettingsOfFormatTwoAndVersionsOfFormatOneOpenWhole) {
    storage.documents = {{"settings.toml", fixture("settings/format-2.toml").bytes},
                         {"versions.json", fixture("versions/format-1.json").bytes}};
    const Work work = Keeper(&storage, "").work;
    EXPECT_EQ(work.preferences,
              (Preferences{Theme::Dark, 150, true, false, Language::Python, "circle-rect", Touching::Miss, true}));
    EXPECT_EQ(writePreferences(work.preferences), storage.documents["settings.toml"]);
    const Versions expected{{"circle-rect",
                             {{"function f(c, r) {\n}\n", Version::Source::OtherWindow, 1798000100},
                              {"// first try\n", Version::Source::Own, 1798000000}}},
                            {"sandbox", {{"shapes = [\"point:1,2\"]\n", Version::Source::Opened, 1798000200}}}};
    EXPECT_EQ(work.versions, expected);
    EXPECT_EQ(readVersions({"f", writeVersions(expected)}), expected);
}

TEST_F(Keeping, WhatTwoWindowsBothChangeIsKeptAsAVersion) {
    Keeper one(&storage, "");
    Keeper other(&storage, "");
    other.work.progress.drafts["t"] = "rewritten";
    other.work.sandbox = pairScene(makePoint(1, 1), makePoint(2, 2));
    other.work.preferences.theme = Theme::Dark;
    other.save();
    one.work.progress.drafts["t"] = "stale ";
    one.work.sandbox = Scene{};
    one.work.preferences.textPercent = 150;
    one.save();

    const Work work = Keeper(&storage, "").work;
    EXPECT_EQ(work.progress.drafts.at("t"), "stale ");
    EXPECT_EQ(work.versions.at("t").at(0).text, "rewritten");
    EXPECT_EQ(readScene({"f", work.versions.at(kSandboxKey).at(0).text}), other.work.sandbox);
    EXPECT_EQ(work.preferences, (Preferences{Theme::Dark, 150}));
}

TEST_F(Keeping, RefreshingTakesInAnotherWindowsDraftButNotItsPlace) {
    Keeper one(&storage, "");
    one.work.progress = {{{"c", {.path = {"here"}}}}, {{"t", "old"}}};
    one.save();
    Keeper other(&storage, "");
    other.work.progress = {{{"c", {.path = {"there"}}}}, {{"t", "new"}}};
    other.save();
    one.refresh();
    EXPECT_EQ(one.work.progress.drafts.at("t"), "new");
    EXPECT_THAT(one.work.progress.courses.at("c").path, ElementsAre("here"));
    EXPECT_FALSE(one.hasChanges());
}

TEST(Versions, OpeningManyThingsNeverPushesOutOnesOwnWork) {
    Versions versions;
    keepVersion(versions, "t", "mine");
    for (size_t count = 0; count < 3 * kMostVersions; ++count) {
        const std::string opened = std::to_string(count) + std::string(30'000, '"');
        keepVersion(versions, "t", opened, Version::Source::Opened);
        keepVersion(versions, "t", opened);
    }
    EXPECT_EQ(versions["t"].size(), kMostVersions);
    const std::vector<Version> saved = readVersions({"f", writeVersions(versions)}).at("t");
    EXPECT_LT(saved.size(), kMostVersions);
    EXPECT_EQ(saved.front(), versions["t"].front());
    EXPECT_EQ(saved.back().text, "mine");
}

TEST(Importing, AddsToWhatIsThereAndLeavesThePlaceAndTheDrafts) {
    const Progress own{{{"c", {.resets = 3, .done = {"a"}, .path = {"a", "z"}}}}, {{"t", "mine"}}, {{"topic", 4}}};
    const Progress older{{{"c", {.done = {"b"}, .path = {"b"}}}}, {{"t", "theirs"}, {"u", "new"}}, {{"topic", 1}}};
    Versions versions;
    const Progress all = withImported(own, older, versions);
    const Progress expected{
        {{"c", {.resets = 3, .done = {"a", "b"}, .path = {"a", "z"}}}}, {{"t", "mine"}, {"u", "new"}}, {{"topic", 4}}};
    EXPECT_EQ(all, expected);
    EXPECT_EQ(versions.at("t").at(0).text, "theirs");
}

}  // namespace
}  // namespace hitbox
