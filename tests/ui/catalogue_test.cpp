// Whatever the window says goes through the catalogue: with one that has no Latin letters, no English is left.
#include <gmock/gmock.h>

#include <regex>

#include "base/message.h"
#include "support/driver.h"

namespace hitbox {
namespace {

class CyrillicCatalogue final : public Catalogue {
public:
    CyrillicCatalogue() { useCatalogue(this); }
    ~CyrillicCatalogue() override { useCatalogue(nullptr); }

    std::string wording(std::string_view english) const override {
        std::string words;
        bool inField = false;
        for (const char letter : english) {
            inField = letter == '{' || (inField && letter != '}');
            words += !inField && std::isalpha(static_cast<unsigned char>(letter)) != 0 ? "г" : std::string(1, letter);
        }
        return words;
    }
    std::string wording(std::string_view /*one*/, std::string_view many, size_t /*count*/) const override {
        return wording(many);
    }
};

/// In the text that is not code, and in what is announced.
std::set<std::string> englishWords(const Driver& driver) {
    std::string text = driver.state()["text"]["prose"];
    for (const auto& [channel, said] : driver.host.announced) text += " " + said;
    text = std::regex_replace(text, std::regex(R"(\b[ab]\.[a-z]+)"), "");
    const std::regex word("[A-Za-z]{3,}");
    std::set<std::string> words(std::sregex_token_iterator(text.begin(), text.end(), word), {});
    for (const char* name : {"Hitbox", "Java", "JavaScript", "Python"}) words.erase(name);
    return words;
}

TEST(Catalogue, WordsEveryViewAndDialog) {
    const CyrillicCatalogue catalogue;
    Driver driver(Launch{ViewKind::Sandbox});
    const auto expectNoEnglishAfter = [&](std::initializer_list<const char*> clicks) {
        for (const char* id : clicks) {
            driver.click(id);
            EXPECT_THAT(englishWords(driver), testing::IsEmpty()) << "after " << id;
        }
        driver.press(Key::Escape);
    };
    for (const char* menu : {"menu", "help", "canvas.show", "canvas.share", "code.language"})
        expectNoEnglishAfter({menu});
    expectNoEnglishAfter({"canvas.compare", "compare.circle-as-square", "code.step", "add.rect", "shape.2.a",
                          "add.point", "shape.3.a", "shape.0.b", "ask", "ask"});
    expectNoEnglishAfter({"throw", "scene.new", "earlier"});
    expectNoEnglishAfter({"view.practice", "option.0", "practice.next", "option.1"});
    expectNoEnglishAfter({"view.games", "game.step", "insides.1", "game.1", "game.2"});
    expectNoEnglishAfter({"view.code", "task.circle-rect"});
}

TEST(Catalogue, LeavesTheIdsOfControlsAlone) {
    const auto ids = [] {
        Driver driver(Launch{ViewKind::Sandbox}, {1920, 1080, 1});
        driver.click("shape.1");
        const nlohmann::json controls = driver.state()["controls"];
        std::set<std::string> all;
        for (const auto& control : controls.items()) all.insert(control.key());
        return all;
    };
    const std::set<std::string> inEnglish = ids();
    const CyrillicCatalogue catalogue;
    EXPECT_EQ(ids(), inEnglish);
}

}  // namespace
}  // namespace hitbox
