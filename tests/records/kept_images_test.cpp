#include <gmock/gmock.h>

#include "records/keeper.h"
#include "scene/picture_editing.h"
#include "support/images.h"
#include "support/memory_storage.h"

namespace hitbox {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Scene sceneWithPng(const std::string& name, size_t padding) {
    return {{shapeForImage(Image::checked(blockPng(name, padding)), {})}};
}

void replaceSandbox(Keeper& keeper, const Scene& scene) {
    if (keeper.work.sandbox) keepVersion(keeper.work.versions, kSandboxKey, keeper.images.write(*keeper.work.sandbox));
    keeper.work.sandbox = scene;
    EXPECT_TRUE(keeper.save());
}

KeptImages::Reading newestVersion(Keeper& keeper) {
    return keeper.images.read({"v", keeper.work.versions.at(kSandboxKey).front().text});
}

TEST(KeptImages, TheLargestSurvivesARestartAndBeingReplaced) {
    MemoryStorage storage;
    const Scene scene = sceneWithPng("big.png", kMaxImageBytes - blockPng().bytes.size());
    Keeper first(&storage, "");
    replaceSandbox(first, scene);
    Keeper second(&storage, "");
    EXPECT_EQ(second.work.sandbox, scene);
    replaceSandbox(second, sceneWithPng("small.png", 0));
    Keeper third(&storage, "");
    EXPECT_EQ(newestVersion(third).scene, scene);
    EXPECT_THAT(second.takeMessages(), IsEmpty());
    EXPECT_LT(storage.documents.at("versions.json").size(), 2000U);
}

TEST(KeptImages, AnEarlierOneGivesWayWithAMessageAndLastsForTheRun) {
    MemoryStorage storage;
    storage.spare = 2000;
    const Scene old = sceneWithPng("old.png", 1000);
    Keeper first(&storage, "");
    replaceSandbox(first, old);
    replaceSandbox(first, {});
    Keeper second(&storage, "");
    second.work.sandbox = sceneWithPng("new.png", 1001);
    EXPECT_TRUE(second.save());
    EXPECT_THAT(second.takeMessages(), ElementsAre(HasSubstr("no room to keep the picture 'old.png'")));
    EXPECT_EQ(newestVersion(second).scene, old);

    Keeper third(&storage, "");
    EXPECT_EQ(third.work.sandbox, second.work.sandbox);
    EXPECT_EQ(newestVersion(third).scene, withoutPictures(old));
    EXPECT_THAT(newestVersion(third).lost, ElementsAre("old.png"));
}

TEST(KeptImages, OneThatCannotBeStoredHoldsUpNothingElse) {
    MemoryStorage storage;
    storage.longestDocument = 1000;
    const Scene scene = sceneWithPng("big.png", 1000);
    Keeper first(&storage, "");
    replaceSandbox(first, scene);
    EXPECT_THAT(first.takeMessages(), ElementsAre(HasSubstr("no room to keep the picture 'big.png'")));
    Keeper second(&storage, "");
    EXPECT_EQ(second.work.sandbox, withoutPictures(scene));
    EXPECT_THAT(second.takeMessages(), ElementsAre(HasSubstr("'big.png' was not kept")));
}

TEST(KeptImages, DamageCostsThePictureAloneAndIsMendedByItsReturn) {
    MemoryStorage storage;
    const Scene scene = sceneWithPng("a.png", 90);
    Keeper first(&storage, "");
    replaceSandbox(first, scene);
    storage.documents.at("pictures.d/" + imagesOf(scene)[0].id())[150] ^= 1;
    Keeper second(&storage, "");
    EXPECT_EQ(second.work.sandbox, withoutPictures(scene));
    replaceSandbox(second, scene);
    EXPECT_EQ(Keeper(&storage, "").work.sandbox, scene);
}

TEST(KeptImages, AreRemovedOnlyWhenNoSceneOfAnyWindowOrProfileNamesThem) {
    MemoryStorage storage;
    Keeper ada(&storage, "ada");
    Keeper one(&storage, "");
    Keeper other(&storage, "");
    replaceSandbox(ada, sceneWithPng("ada.png", 1));
    replaceSandbox(one, sceneWithPng("one.png", 2));
    replaceSandbox(other, sceneWithPng("other.png", 3));
    other.work.sandbox = Scene{};
    EXPECT_TRUE(other.save());
    EXPECT_EQ(storage.list(StorageArea::Data, "pictures.d").size(), 1U);
    Keeper later(&storage, "");
    EXPECT_EQ(newestVersion(later).scene, one.work.sandbox);
    EXPECT_EQ(Keeper(&storage, "ada").work.sandbox, ada.work.sandbox);
}

}  // namespace
}  // namespace hitbox
