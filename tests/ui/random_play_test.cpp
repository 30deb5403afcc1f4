// Seeded random input through the whole interface, restarts included, against what must always hold.
#include <gmock/gmock.h>

#include "base/random.h"
#include "base/text.h"
#include "records/kept_images.h"
#include "records/saved_files.h"
#include "scene/scene_file.h"
#include "support/driver.h"
#include "support/images.h"

namespace hitbox {
namespace {

using Json = nlohmann::json;

bool startsWithAny(std::string_view id, std::initializer_list<std::string_view> prefixes) {
    return std::any_of(prefixes.begin(), prefixes.end(),
                       [&](std::string_view prefix) { return id.starts_with(prefix); });
}

/// Selecting, opening a menu or a page, and moving about.
bool onlyLooks(std::string_view id) {
    const bool selectsShape = id.starts_with("shape.") && id.find_first_not_of("0123456789", 6) == std::string::npos;
    return selectsShape ||
           startsWithAny(id, {"view",         "page.",       "pane.",       "case.",         "menu",       "help",
                              "dialog.close", "a.",          "b.",          "selected.",     "shape.name", "canvas.fit",
                              "canvas.sh",    "code.editor", "code.check",  "code.language", "language.",  "task.",
                              "option.",      "exit.",       "lesson.next", "lesson.back",   "lesson.map", "ask",
                              "reveal",       "present"});
}

/// Replaces a draft or the sandbox whole.
bool replacesWork(std::string_view id) {
    return startsWithAny(
        id, {"code.restart", "code.own", "earlier.", "scene.new", "share.sandbox", "game.sandbox", "lesson.reset"});
}

/// What is in storage.
struct Saved {
    std::map<std::string, std::string> texts;  ///< The drafts and the sandbox.
    Versions versions;
};

class RandomPlay : public testing::TestWithParam<int> {
protected:
    template <class Items>
    auto pick(const Items& items) {
        return *std::next(std::begin(items), static_cast<ptrdiff_t>(random.next() % std::size(items)));
    }

    Saved saved() {
        driver.app->flush();
        std::map<std::string, std::string>& documents = driver.host.saved.documents;
        Saved now;
        if (documents.count("progress.json") != 0) now.texts = readProgress({"f", documents["progress.json"]}).drafts;
        if (documents.count("sandbox.toml") != 0) {
            KeptImages images(&driver.host.saved, "pictures.d");
            const KeptImages::Reading reading = images.read({"f", documents["sandbox.toml"]});
            EXPECT_THAT(reading.lost, testing::IsEmpty());
            now.texts[kSandboxKey] = images.write(reading.scene);
        }
        if (documents.count("versions.json") != 0) now.versions = readVersions({"f", documents["versions.json"]});
        for (const Version& version : now.versions[kSandboxKey]) {
            for (const std::string& id : keptImageIds(version.text)) EXPECT_EQ(documents.count("pictures.d/" + id), 1U);
        }
        return now;
    }

    static std::vector<std::string> shapesOf(const Json& state) {
        std::vector<std::string> shapes;
        for (const Json& shape : state.value("shapes", Json::array())) shapes.push_back(shape["text"]);
        return shapes;
    }

    void expectNoChange(const std::function<void()>& action) {
        const Saved before = saved();
        action();
        ASSERT_EQ(saved().texts, before.texts);
    }

    /// Whatever had the player's mark in it is still in use, or among the earlier versions.
    void expectNothingLost(const std::function<void()>& action) {
        const Saved before = saved();
        action();
        Saved after = saved();
        for (const auto& [key, text] : before.texts) {
            if (after.texts[key] == text || text.find(kMark) == std::string::npos) continue;
            ++replacements;
            ASSERT_THAT(after.versions[key], testing::Contains(testing::Field(&Version::text, text))) << key;
        }
    }

    void clickAControl() {
        const Json controls = driver.state()["controls"];
        std::vector<std::string> inSight;
        for (const auto& control : controls.items()) {
            if (isUnobscured(controls, control.key())) inSight.push_back(control.key());
        }
        if (inSight.empty()) return driver.press(Key::Escape);
        const std::string id = pick(inSight);
        last = "a click on " + id;
        const auto click = [&] { driver.click(id, random.chance(20) ? 2 : 1); };
        if (onlyLooks(id)) return expectNoChange(click);
        if (replacesWork(id)) return expectNothingLost(click);
        click();
    }

    /// A control that is scrolled out of its panel may lie under another.
    bool isUnobscured(const Json& controls, const std::string& id) const {
        const Vec2 middle = Driver::middleOf(controls[id]);
        const auto covering = std::count_if(controls.begin(), controls.end(), [&](const Json& box) {
            return Bounds{box[0], box[1], box[2], box[3]}.contains(middle);
        });
        return covering == 1 && middle.y > 0 && middle.y < driver.display.height;
    }

    void pressAKey() {
        const auto key = static_cast<Key>(random.between(1, static_cast<int>(Key::Count) - 1));
        last = fmt::format("key {}", static_cast<int>(key));
        if (random.chance(20)) return driver.hold(key, 4);
        driver.press(key, {.ctrl = random.chance(15), .shift = random.chance(15), .alt = random.chance(15)});
    }

    void writeCode() {
        if (!driver.has("code.editor")) return driver.follow(random.chance(50) ? "view=code" : "page=29");
        driver.writeCode(fmt::format("// {} {}", kMark, random.next()));
        const char* replacer = pick(std::array{"code.restart", "lesson.reset", "code.own"});
        if (driver.has(replacer)) expectNothingLost([&] { driver.click(replacer); });
    }

    /// A number changes its own shape and no other, and undo restores it.
    void editAndUndo() {
        driver.follow("view=sandbox");
        if (driver.has("pane.2")) driver.click("pane.2");
        const std::string field = pick(std::array{"a.x", "b.y", "selected.x"});
        if (!driver.has(field) || !isUnobscured(driver.state()["controls"], field)) return;
        driver.click(field);
        // A click selects the whole number only in a field that did not have the focus.
        driver.press(Key::A, {.ctrl = true});
        const std::vector<std::string> before = shapesOf(driver.state());
        driver.type(fmt::format("{}.125{}", random.between(-9000, 9000), random.chance(50) ? "\n" : ""));
        const std::vector<std::string> after = shapesOf(driver.state());
        size_t changed = 0;
        for (size_t index = 0; index < before.size(); ++index) changed += before[index] != after[index] ? 1 : 0;
        ASSERT_EQ(changed, 1);
        ++edits;
        if (random.chance(50)) return;
        driver.press(Key::Z, {.ctrl = true});
        ASSERT_EQ(shapesOf(driver.state()), before);
    }

    void openAScene() {
        const std::string box = fmt::format("{}=rect:{},0,10,10", kMark, random.between(-20, 20));
        expectNothingLost([&] {
            driver.follow("scene=" + percentEncoded("shapes = ['" + box + "', 'circle:0,0,5', 'point:30,30']"));
        });
        ASSERT_EQ(driver.shape(0), box);
        if (random.chance(30) && driver.has("scene.new")) expectNothingLost([&] { driver.click("scene.new"); });
    }

    /// Whatever is done to a knob, the saved sandbox can be read again, which it could not with a faulty shape.
    void pullAKnob() {
        const std::string shape = pick(std::array{"segment:0,0,40,10", "capsule:0,0,40,10,6", "ray:5,1,1,0",
                                                  "polygon:0,0,40,0,20,15,40,30,0,30", "rect:0,0,40,10@30"});
        expectNothingLost(
            [&] { driver.follow("scene=" + percentEncoded("shapes = ['" + shape + "', 'rect:50,0,9,9']")); });
        driver.type("s");
        for (int pull = 0; pull < 3; ++pull) {
            const Json knobs = driver.state().value("knobs", Json::array());
            if (knobs.empty()) return;
            const Json knob = pick(knobs);
            const Vec2 spot{knob["at"][0], knob["at"][1]};
            driver.pause();
            driver.drag(spot, spot + Vec2{1.0 * random.between(-150, 150), 1.0 * random.between(-150, 150)});
            driver.type(pick(std::array{"a", "c", "o", "x"}));
        }
        ASSERT_THAT(saved().texts[kSandboxKey], testing::HasSubstr(shape.substr(0, 3)));
    }

    void dropAPicture() {
        driver.app->open({.contents = {blockPng("block.png", random.next() % 4)}});
        driver.settle();
    }

    void restart() {
        const Json before = driver.state();
        expectNoChange([&] { driver.restart({before["view"] == "sandbox" ? ViewKind::Sandbox : ViewKind::Course}); });
        if (before["view"] == "sandbox") {
            ASSERT_EQ(shapesOf(driver.state()), shapesOf(before));
        } else if (before["view"] == "course" && before["presenting"] == false) {  // Presenting records nothing.
            ASSERT_EQ(driver.state()["page"], before["page"]);
        }
    }

    void act() {
        const std::string dialog = driver.state()["dialog"];
        // The picker would write real files.
        if (dialog == "files") return driver.press(Key::Escape);
        // No click closes a menu of check boxes, which would otherwise hold the play for most of its rounds.
        if (!dialog.empty() && random.chance(10)) return driver.press(Key::Escape);
        const int roll = random.between(0, dialog.empty() ? 99 : 59);
        last = fmt::format("roll {}", roll);
        if (roll < 45) return clickAControl();
        if (roll < 60) return pressAKey();
        if (roll < 66) return driver.type(pick(std::array{"q", "  ", "s", "-1.5", "2\n"}));
        if (roll < 74) return writeCode();
        if (roll < 82) return editAndUndo();
        if (roll < 87) return openAScene();
        if (roll < 91) return restart();
        if (roll < 93) return dropAPicture();
        if (roll < 95) return pullAKnob();
        expectNoChange([&] { driver.follow(fmt::format("page={}", random.between(1, 66))); });
        for (int turn = random.between(0, 7); turn > 0; --turn) driver.press(Key::Space);
    }

    void expectHiddenThingsToStayHidden() {
        const Json state = driver.state();
        if (state["asking"] != true && !state.value("concealed", false)) return;
        ++concealments;
        for (const char* verdict : {"HIT", "MISS", "CAUGHT", "TUNNELLED", "✓ Done", "Passes", "Fails"}) {
            ASSERT_THAT(driver.words(), testing::Not(testing::HasSubstr(verdict)));
            ASSERT_THAT(driver.host.announced["verdict"], testing::Not(testing::HasSubstr(verdict)));
        }
    }

    void expectControlsToDeclareThemselves() const {
        std::set<std::string> ids;
        for (const Json& control : driver.state().value("roles", Json::array())) {
            ASSERT_NE(control["label"], "") << control;
            ASSERT_TRUE(ids.insert(control["id"]).second) << control;
        }
        ASSERT_FALSE(ids.empty());
    }

    static constexpr const char* kMark = "mine";

    Random random{static_cast<uint64_t>(GetParam())};
    Driver driver{Launch{.seed = 1}, GetParam() % 3 == 0 ? Display{700, 900, 1} : Display{1280, 720, 1}};
    std::string last;
    int replacements = 0;
    int edits = 0;
    int concealments = 0;
};

TEST_P(RandomPlay, LosesNothingChangesNothingUnaskedAndShowsNothingHidden) {
    for (int round = 0; round < 250; ++round) {
        act();
        if (!HasFailure()) expectHiddenThingsToStayHidden();
        if (!HasFailure()) expectControlsToDeclareThemselves();
        ASSERT_FALSE(HasFailure()) << "in round " << round << ", after " << last;
    }
    EXPECT_GT(replacements, 0);
    EXPECT_GT(edits, 0);
    EXPECT_GT(concealments, 0);
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomPlay, testing::Range(1, 5));

}  // namespace
}  // namespace hitbox
