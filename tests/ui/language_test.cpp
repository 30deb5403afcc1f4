#include <gmock/gmock.h>

#include "support/driver.h"
#include "support/fixture.h"
#include "support/speaking.h"

namespace hitbox {
namespace {

using testing::HasSubstr;
using testing::Not;

class Languages : public testing::Test {
protected:
    void choose(const std::string& language) {
        driver.click("menu");
        driver.click("language." + language);
        driver.press(Key::Escape);
    }

    void goToTask(int page) {
        driver.follow("page=" + std::to_string(page));
        while (driver.state()["task"] == "coming") driver.press(Key::PageDown);
    }

    Speaking speaking;
    Driver driver{Launch{}};
};

TEST_F(Languages, FollowTheSystemUntilOneIsChosen) {
    driver.host.systemLanguages = {"es-MX", "en"};
    driver.restart({});
    EXPECT_THAT(driver.words(), HasSubstr("Siguiente"));
    EXPECT_EQ(driver.host.language, "es");
    driver.click("menu");
    EXPECT_THAT(driver.words(), HasSubstr("Traducido por un modelo"));
    driver.press(Key::Escape);
    choose("en");
    driver.restart({});
    EXPECT_THAT(driver.words(), HasSubstr("Next"));
    EXPECT_EQ(driver.host.language, "en");
    choose("system");
    EXPECT_THAT(driver.words(), HasSubstr("Siguiente"));
}

TEST_F(Languages, ComeWithALink) {
    driver.follow("page=80&language=es");
    EXPECT_EQ(driver.state()["page"], 80);
    EXPECT_THAT(driver.words(), HasSubstr("Esta página aún no está traducida."));
    driver.follow("language=en");
    driver.follow("language=tlh&page=3");
    EXPECT_EQ(driver.state()["page"], 3);
    EXPECT_THAT(driver.words(), HasSubstr("unknown language 'tlh'"));
}

TEST_F(Languages, KeepADraftAndAGame) {
    goToTask(13);
    driver.writeCode("function mine() {}");
    choose("es");
    EXPECT_EQ(driver.source(), "function mine() {}");
    EXPECT_EQ(driver.state()["task"], "open");

    goToTask(14);
    driver.click("game.step");
    const nlohmann::json game = driver.state()["game"];
    choose("en");
    EXPECT_EQ(driver.state()["game"], game);
    EXPECT_EQ(driver.state()["task"], "open");
}

TEST_F(Languages, ADroppedCatalogueIsTriedUntilAnotherIsChosen) {
    driver.app->open({.contents = {fixture("translations/pl.po")}});
    driver.settle();
    EXPECT_THAT(driver.words(), HasSubstr("Dalej"));
    EXPECT_EQ(driver.host.language, "pl");
    choose("es");
    EXPECT_THAT(driver.words(), Not(HasSubstr("Dalej")));
}

TEST_F(Languages, ATeachersSpanishPageIsWhollySpanish) {
    Launch launch;
    launch.courseName = "mio";
    launch.courseFiles = {{"course.toml", "language = 'es'\nmentor = 'Ana'"},
                          {"1.md",
                           "+++\nnumber = 1\ntitle = 'Uno'\nshapes = ['circle:11,11,5', 'rect:0,0,10,10']\n+++\n"
                           "Ana: El resultado es {verdict}, en la región {region}."}};
    driver.restart(launch);
    EXPECT_THAT(driver.host.announced["dialogue"], HasSubstr("El resultado es choque, en la región inferior derecha."));
    EXPECT_THAT(driver.words(), HasSubstr("Atrás"));
}

}  // namespace
}  // namespace hitbox
