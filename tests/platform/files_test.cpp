#include "platform/files.h"

#include <gmock/gmock.h>
#include <sys/stat.h>

#include "support/temporary_folder.h"

namespace hitbox {
namespace {

TEST(Files, ReadBackWhatWasWritten) {
    const TemporaryFolder folder;
    const std::string bytes("a\0\xFF\r\n", 5);
    writeFile(folder / "file", "something longer");
    writeFile(folder / "file", bytes);
    EXPECT_EQ(readFile(folder / "file"), (NamedFile{folder / "file", bytes}));
}

TEST(Files, AnEndlessFileIsCutJustOverTheLimit) {
    EXPECT_EQ(readFile("/dev/zero").bytes.size(), kMaxFileBytes + 1);
}

TEST(Files, APipeWithoutItsOtherEndDoesNotHang) {
    const TemporaryFolder folder;
    ASSERT_EQ(::mkfifo((folder / "pipe").c_str(), 0600), 0);
    EXPECT_EQ(readFile(folder / "pipe").bytes, "");
    EXPECT_NE(failureOf([&] { writeFile(folder / "pipe", "text"); }), "");
    EXPECT_TRUE(std::filesystem::is_fifo(folder / "pipe"));
}

TEST(Files, FailuresNameThePathAndTheReason) {
    const TemporaryFolder folder;
    EXPECT_EQ(failureOf([&] { readFile(folder / "no"); }),
              folder / "no: cannot open the file: no such file or directory");
    EXPECT_EQ(failureOf([&] { readFile(folder.path()); }), folder.path() + ": cannot read the file: is a directory");
    EXPECT_EQ(failureOf([&] { writeFile(folder / "no/file", ""); }),
              folder / "no/file: cannot write the file: no such file or directory");
    EXPECT_EQ(failureOf([&] { listFolder(folder / "no"); }),
              folder / "no: cannot list the folder: no such file or directory");
}

TEST(Files, AFullDiskIsReported) {
    EXPECT_EQ(failureOf([] { writeFile("/dev/full", "text"); }),
              "/dev/full: cannot write the file: no space left on device");
}

TEST(Files, WritingKeepsALinkAndThePermissions) {
    namespace fs = std::filesystem;
    const TemporaryFolder folder;
    writeFile(folder / "real", "old");
    fs::permissions(folder / "real", fs::perms::owner_all);
    fs::create_symlink("real", folder / "link");
    writeFile(folder / "link", "new");
    EXPECT_TRUE(fs::is_symlink(folder / "link"));
    EXPECT_EQ(readFile(folder / "real").bytes, "new");
    EXPECT_EQ(fs::status(folder / "real").permissions(), fs::perms::owner_all);
}

TEST(Files, FoldersAreListedFirstAndHiddenFilesNotAtAll) {
    const TemporaryFolder folder;
    for (const char* name : {"b.md", "a.md", ".hidden"}) writeFile(folder / name, "");
    makeFolders(folder / "z/deeper");
    EXPECT_THAT(listFolder(folder.path()),
                testing::ElementsAre(testing::FieldsAre("z", true), testing::FieldsAre("a.md", false),
                                     testing::FieldsAre("b.md", false)));
}

TEST(Files, TheStampChangesWithEachSaveAndOnlyThen) {
    const TemporaryFolder folder;
    const uint64_t missing = fileStamp(folder / "file");
    writeFile(folder / "file", "one");
    const uint64_t first = fileStamp(folder / "file");
    readFile(folder / "file");
    EXPECT_EQ(fileStamp(folder / "file"), first);
    writeFile(folder / "file", "two");
    EXPECT_NE(first, missing);
    EXPECT_NE(fileStamp(folder / "file"), first);
}

TEST(Files, AbsolutePathsAreNormal) {
    ::setenv("HOME", "/home/ada", 1);
    EXPECT_EQ(absolutePath("~/a/../b/./"), "/home/ada/b");
    EXPECT_EQ(absolutePath("/.."), "/");
    EXPECT_EQ(absolutePath("~b"), std::filesystem::current_path() / "~b");
}

}  // namespace
}  // namespace hitbox
