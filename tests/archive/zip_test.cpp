#include "archive/zip.h"

#include <gmock/gmock.h>

#include "archive/paths.h"

namespace hitbox {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string refusalOf(const std::string& bytes) {
    try {
        const ZipReader reader({"class.zip", bytes});
    } catch (const InputError& error) {
        return error.what();
    }
    return "";
}

/// Where the first file's line in the list of contents starts.
size_t firstListed(const std::string& zip) {
    return zip.find("PK\x01\x02");
}

constexpr size_t kFlagsAt = 8;
constexpr size_t kMethodAt = 10;
constexpr size_t kChecksumAt = 16;
constexpr size_t kSizeAt = 24;

TEST(Zip, GivesBackWhatWasPutIn) {
    const std::vector<NamedFile> files{{"Zoë/李.js", std::string(70000, 'x')}, {"empty", ""}, {"../up", {"\0\1", 2}}};
    const std::string bytes = zipped(files);
    EXPECT_LT(bytes.size(), 1000U);
    EXPECT_TRUE(startsLikeZip(bytes));
    EXPECT_EQ(unzipped({"a.zip", bytes}).files, files);
    EXPECT_TRUE(unzipped({"a.zip", zipped({})}).files.empty());
}

TEST(Zip, LeavesOutFoldersAndLitter) {
    const std::vector<NamedFile> files{
        {"a/", ""}, {"__MACOSX/a/._b.js", "?"}, {"a/.DS_Store", "?"}, {"a/._b.js", "?"}, {"a\\b.js", "b"}};
    EXPECT_THAT(unzipped({"a.zip", zipped(files)}).files, ElementsAre(NamedFile{"a/b.js", "b"}));
}

TEST(Zip, ReadsNamesAsEachSystemWritesThem) {
    EXPECT_EQ(tidyPath("Zoe\u0308/Jose\u0301.js"), "Zoë/José.js");
    EXPECT_EQ(tidyPath("Zo\x89\\M\x81ller Jo\xC6o.js"), "Zoë/Müller João.js");
    EXPECT_EQ(tidyPath("/./a//../b\n.js"), "a/../b .js");
}

TEST(Zip, ReportsEachBadEntryAndReadsTheRest) {
    const std::vector<NamedFile> files{{"bad.js", "first"}, {"good.js", "second"}};
    const std::vector<std::tuple<size_t, char, std::string>> damages{{kFlagsAt, 1, "password"},
                                                                     {kMethodAt, 14, "ordinary compression"},
                                                                     {kChecksumAt, 0, "damaged"},
                                                                     {kSizeAt, 3, "damaged"},
                                                                     {kSizeAt + 2, 17, "limit of 1 MB"}};
    for (const auto& [offset, value, cause] : damages) {
        std::string bytes = zipped(files);
        bytes[firstListed(bytes) + offset] = value;
        const Unzipped result = unzipped({"a.zip", bytes});
        EXPECT_THAT(result.files, ElementsAre(files[1]));
        ASSERT_EQ(result.problems.size(), 1U);
        EXPECT_EQ(result.problems[0].file, "bad.js");
        EXPECT_THAT(result.problems[0].cause, HasSubstr(cause));
    }
}

TEST(Zip, RefusesWhatIsNoZipOrPastALimit) {
    std::string bytes = zipped(std::vector<NamedFile>{{"a", "b"}});
    EXPECT_EQ(refusalOf("hello"), "class.zip: this is not a zip file");
    EXPECT_THAT(refusalOf(bytes.substr(0, bytes.size() - 30)), HasSubstr("cut short"));
    bytes[firstListed(bytes) + kSizeAt + 3] = 0x20;
    EXPECT_THAT(refusalOf(bytes), HasSubstr("500 MB"));

    std::vector<NamedFile> many(kMostZipEntries, {"a", ""});
    EXPECT_EQ(refusalOf(zipped(many)), "");
    many.push_back({"b", ""});
    EXPECT_THAT(refusalOf(zipped(many)), HasSubstr("5,000 entries"));
}

}  // namespace
}  // namespace hitbox
