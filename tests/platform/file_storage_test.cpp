#include "platform/desktop/file_storage.h"

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "platform/files.h"
#include "support/temporary_folder.h"

namespace hitbox {
namespace {

/// Runs `work` in another process, which exits with 0 if it returns true.
pid_t inChild(const std::function<bool()>& work) {
    const pid_t child = ::fork();
    if (child != 0) return child;
    bool good = false;
    failureOf([&] { good = work(); });
    ::_exit(good ? 0 : 1);
}

bool succeeded(pid_t child) {
    int status = -1;
    ::waitpid(child, &status, 0);
    return status == 0;
}

class FileStorageTest : public testing::Test {
protected:
    static constexpr StorageArea kData = StorageArea::Data;

    FileStorageTest() {
        ::setenv("XDG_DATA_HOME", (home / "data").c_str(), 1);
        ::setenv("XDG_CONFIG_HOME", (home / "config").c_str(), 1);
    }

    size_t filesInData() const {
        return static_cast<size_t>(std::distance(std::filesystem::directory_iterator(home / "data/hitbox"), {}));
    }

    TemporaryFolder home;
    std::unique_ptr<Storage> storage = makeFileStorage(std::chrono::minutes(1));
};

TEST_F(FileStorageTest, EachAreaHasItsXdgFolder) {
    storage->write(kData, "ada/progress.json", "data");
    storage->write(StorageArea::Config, "settings.json", "config");
    EXPECT_EQ(readFile(home / "data/hitbox/ada/progress.json").bytes, "data");
    EXPECT_EQ(readFile(home / "config/hitbox/settings.json").bytes, "config");
    EXPECT_EQ(storage->read(kData, "ada/progress.json"), "data");
    EXPECT_EQ(storage->read(kData, "settings.json"), std::nullopt);
}

TEST_F(FileStorageTest, FoldersThatItMakesArePrivateAndOthersAreLeftAlone) {
    namespace fs = std::filesystem;
    makeFolders(home / "config");
    const fs::perms usual = fs::status(home / "config").permissions();
    storage->write(kData, "ada/progress.json", "data");
    storage->exclusively(StorageArea::Config, [] {});
    for (const char* folder : {"data", "data/hitbox", "data/hitbox/ada", "config/hitbox"}) {
        EXPECT_EQ(fs::status(home / folder).permissions(), fs::perms::owner_all) << folder;
    }
    EXPECT_EQ(fs::status(home / "config").permissions(), usual);
}

TEST_F(FileStorageTest, AnEmptyOrRelativeVariableMeansTheHomeFolder) {
    ::setenv("HOME", home.path().c_str(), 1);
    ::setenv("XDG_DATA_HOME", "relative", 1);
    ::setenv("XDG_CONFIG_HOME", "", 1);
    storage->write(kData, "a", "");
    storage->write(StorageArea::Config, "b", "");
    EXPECT_EQ(pathKind(home / ".local/share/hitbox/a"), PathKind::File);
    EXPECT_EQ(pathKind(home / ".config/hitbox/b"), PathKind::File);
}

TEST_F(FileStorageTest, ANameCannotLeaveItsArea) {
    for (const std::string& name : std::vector<std::string>{"", "..", "../a", "a/../../b", home / "a", "a/", "a b"}) {
        EXPECT_THAT(failureOf([&] { storage->write(kData, name, ""); }), testing::HasSubstr("under the name")) << name;
    }
}

TEST_F(FileStorageTest, KeepingAsideNeverOverwrites) {
    storage->write(kData, "progress", "first");
    const std::string first = storage->keepAside(kData, "progress");
    storage->write(kData, "progress", "second");
    std::string second;
    storage->exclusively(kData, [&] { second = storage->keepAside(kData, "progress"); });
    EXPECT_EQ(readFile(first).bytes, "first");
    EXPECT_EQ(readFile(second).bytes, "second");
    EXPECT_EQ(storage->read(kData, "progress"), std::nullopt);
}

TEST_F(FileStorageTest, AKillAtAnyMomentLeavesAWholeDocumentAndNoLock) {
    const std::array<std::string, 2> versions{std::string(900'000, 'a'), std::string(700'000, 'b')};
    storage->write(kData, "progress", versions[0]);
    for (int round = 0; round < 40; ++round) {
        const pid_t child = inChild([&] {
            for (size_t turn = 1; turn < 10'000; ++turn) {
                storage->exclusively(kData, [&] { storage->write(kData, "progress", versions[turn % 2]); });
            }
            return true;
        });
        std::this_thread::sleep_for(std::chrono::microseconds(300 * round));
        ::kill(child, SIGKILL);
        ASSERT_FALSE(succeeded(child));
        std::optional<std::string> left;
        storage->exclusively(kData, [&] { left = storage->read(kData, "progress"); });
        ASSERT_TRUE(left == versions[0] || left == versions[1]) << "round " << round;
    }
}

TEST_F(FileStorageTest, OnlyOldDraftsAreClearedAway) {
    const std::string draft = home / "data/hitbox/" + std::string(kDraftPrefix);
    storage->write(kData, "kept", "");
    writeFile(draft + "old", "");
    writeFile(draft + "new", "");
    for (const std::string& path : {draft + "old", home / "data/hitbox/kept"}) {
        std::filesystem::last_write_time(path, std::filesystem::last_write_time(path) - std::chrono::hours(48));
    }
    storage->write(kData, "progress", "");
    EXPECT_EQ(pathKind(draft + "old"), PathKind::Missing);
    EXPECT_EQ(pathKind(draft + "new"), PathKind::File);
    EXPECT_EQ(storage->read(kData, "kept"), "");
}

TEST_F(FileStorageTest, AWriteThatRunsOutOfRoomKeepsTheOldDocument) {
    storage->write(kData, "progress", "earned");
    // A limit on file size fails a write part of the way through, as a full disk does, and needs no privilege.
    EXPECT_TRUE(succeeded(inChild([&] {
        const rlimit limit{1000, 1000};
        ::setrlimit(RLIMIT_FSIZE, &limit);
        std::signal(SIGXFSZ, SIG_IGN);
        return failureOf([&] { storage->write(kData, "progress", std::string(5000, 'x')); }) ==
               home / "data/hitbox/progress: cannot write the file: file too large";
    })));
    EXPECT_EQ(storage->read(kData, "progress"), "earned");
    EXPECT_EQ(filesInData(), 1U);
}

TEST_F(FileStorageTest, AReadOnlyFolderIsStillReadAndSaysWhyItCannotSave) {
    namespace fs = std::filesystem;
    storage->write(kData, "progress", "earned");
    const std::array paths{home.path(), home / "data", home / "data/hitbox", home / "data/hitbox/progress"};
    for (const std::string& path : paths) fs::permissions(path, fs::perms{0555});
    EXPECT_TRUE(succeeded(inChild([&] {
        // Permissions do not bind root.
        constexpr uid_t kNobody = 65534;
        if (::geteuid() == 0 && ::setuid(kNobody) != 0) return false;
        std::optional<std::string> found;
        storage->exclusively(kData, [&] { found = storage->read(kData, "progress"); });
        return found == "earned" &&
               failureOf([&] { storage->write(kData, "progress", "more"); }).ends_with("permission denied");
    })));
    for (const std::string& path : paths) fs::permissions(path, fs::perms::owner_all);
    EXPECT_EQ(storage->read(kData, "progress"), "earned");
}

TEST_F(FileStorageTest, TwoProcessesLoseNoUpdate) {
    const auto appendMany = [&](char letter) {
        for (int turn = 0; turn < 40; ++turn) {
            storage->exclusively(
                kData, [&] { storage->write(kData, "log", storage->read(kData, "log").value_or("") + letter); });
        }
        return true;
    };
    const pid_t child = inChild([&] { return appendMany('a'); });
    appendMany('b');
    EXPECT_TRUE(succeeded(child));
    EXPECT_EQ(storage->read(kData, "log").value_or("").size(), 80U);
}

TEST_F(FileStorageTest, ALockThatIsNeverReleasedIsGivenUpOn) {
    const auto impatient = makeFileStorage(std::chrono::milliseconds(20));
    const auto tryToLock = [&] { return failureOf([&] { impatient->exclusively(kData, [] {}); }); };
    const auto workThatFails = [&] {
        EXPECT_THAT(tryToLock(), testing::HasSubstr("another Hitbox"));
        throw InputError("failed");
    };
    EXPECT_EQ(failureOf([&] { storage->exclusively(kData, workThatFails); }), "failed");
    EXPECT_EQ(tryToLock(), "");
}

}  // namespace
}  // namespace hitbox
