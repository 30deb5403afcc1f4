#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fstream>
#include <map>

#include <set>
#include "base/text.h"
#include "pairs/collide.h"
#include "pairs/report.h"
#include "scene/shape_text.h"
#include "support/temporary_folder.h"

namespace hitbox {
namespace {

using testing::HasSubstr;

EngineAnswer answerOf(std::string_view engine, std::string_view a, std::string_view b) {
    return askEngine(engineNamed(engine), parseShape(a).shape, parseShape(b).shape);
}

char letterOf(const EngineAnswer& answer) {
    if (!answer.hit) return '-';
    return *answer.hit ? 'H' : 'm';
}

/// Whether a hair's breadth changes Hitbox's verdict, as it must where rounding is blamed.
bool isNearTouching(const Shape& a, const Shape& b) {
    constexpr double kHair = 0.01;
    if (!collides(a, b)) return distanceBetween(a, b) < kHair;
    const std::vector<Vec2> moves = cornersOf(Bounds{}.grown(kHair));
    return length(pushOut(a, b).move()) < kHair ||
           std::any_of(moves.begin(), moves.end(), [&](Vec2 move) { return !collides(moved(a, move), b); });
}

// ./run test-engines points this at many more answers, fresh from the libraries.
TEST(Engines, AnswerAsTheRealLibrariesDid) {
    const char* fresh = std::getenv("HITBOX_ENGINE_ANSWERS");
    std::ifstream file(fresh ? fresh : HITBOX_SOURCE_DIR "/tests/fixtures/engines/answers.txt");
    std::string line;
    std::getline(file, line);
    std::vector<const Engine*> tested;
    std::vector<std::string> versions;
    for (const Engine* engine : allEngines()) {
        if (engine->evidence != Engine::Evidence::Tested) continue;
        tested.push_back(engine);
        versions.push_back(fmt::format("{}={}", engine->id, engine->version));
    }
    ASSERT_EQ(line, fmt::to_string(fmt::join(versions, " ")));

    std::map<std::string, std::set<char>> answersOfFunctions;
    while (std::getline(file, line)) {
        const std::vector<std::string_view> parts = words(line);
        const Shape a = parseShape(parts.at(0)).shape;
        const Shape b = parseShape(parts.at(1)).shape;
        for (size_t index = 0; index < tested.size(); ++index) {
            const EngineAnswer answer = askEngine(*tested[index], a, b);
            const std::string about = fmt::format("{} {} {}: {}", tested[index]->id, answer.function, line, answer.why);
            EXPECT_EQ(letterOf(answer), parts.at(2).at(index)) << about;
            if (answer.why.find("So near to touching") != std::string::npos) {
                EXPECT_TRUE(isNearTouching(a, b)) << about;
            }
            if (answer.hit) answersOfFunctions[std::string(answer.function)].insert(letterOf(answer));
        }
    }
    EXPECT_EQ(answersOfFunctions.size(), 33U);
    for (const auto& [function, letters] : answersOfFunctions) EXPECT_EQ(letters.size(), 2U) << function;
}

TEST(Engines, GiveTheReasonForADifference) {
    struct Case {
        std::string_view engine, a, b;
        bool hit;
        std::string_view reason;
    };
    for (const auto& [engine, a, b, hit, reason] : std::vector<Case>{
             {"pygame", "rect:0,0,10.9,10", "rect:10.2,0,10,10", false, "pygame cuts 10.9 to 10, 10.2 to 10."},
             {"pygame", "rect:5,5,0,0", "rect:0,0,10,10", false, "zero-size"},
             {"pygame", "point:10,5", "rect:0,0,10,10", false, "right edge, x = 10"},
             {"pygame", "point:-0.9,5", "rect:0,0,10,10", true, "cuts -0.9 to 0"},
             {"sdl2", "rect:5,5,10,10,5.5,0", "point:9.7,6", true, "cuts -0.5 to 0"},
             {"sdl2", "rect:0,0,10,10", "segment:10,-5,10,15", false, "to (9, 9)"},
             {"sfml", "rect:0,0,10.0000001,10", "rect:10,0,5,5", false, "round 10.0000001 to 10"},
             {"phaser", "rect:0,0,10,10", "rect:10,0,10,10", true, "touch at x = 10"},
             {"phaser", "segment:0,0,5,0", "segment:2,0,9,0", false, "parallel"},
             {"phaser-arcade", "circle:0,0,2.9", "circle:4.5,0,2", false, "from 2.9 down to 2"},
             {"godot", "segment:-1,0,1,0", "circle:0,0,5", false, "only the rim"},
             {"raylib", "rect:0,0,10,10", "point:5,10", false, "bottom edge"},
             {"raylib", "point:5,0.5", "segment:0,0,10,0", true, "threshold"},
         }) {
        const EngineAnswer answer = answerOf(engine, a, b);
        EXPECT_EQ(answer.hit, hit) << engine << a << b;
        EXPECT_THAT(answer.why, HasSubstr(reason));
        EXPECT_EQ(answer.differs, hit != collides(parseShape(a).shape, parseShape(b).shape));
    }
}

// No build of raylib is at hand, so its model is held to Hitbox's own geometry, on whole numbers that floats hold.
TEST(Engines, RaylibDiffersOnWholeNumbersOnlyByItsOwnRules) {
    for (int x = -6; x <= 6; ++x) {
        for (int y = -6; y <= 6; ++y) {
            for (const auto& [a, b] : std::vector<std::pair<std::string_view, std::string_view>>{
                     {"rect:0,0,2,3", "rect:-1,-1,4,0"},
                     {"circle:0,0,2", "circle:0,0,3"},
                     {"circle:0,0,5", "rect:0,0,1,2"},
                     {"circle:0,0,5", "point:0,0"},
                     {"circle:0,0,2", "segment:0,0,4,0"},
                     {"segment:0,0,3,4", "segment:-4,0,4,2"},
                     {"point:0.5,0.25", "polygon:0,0,4,0,4,2,2,2,2,4,0,4"}}) {
                const Shape first = moved(parseShape(a).shape, {static_cast<double>(x), static_cast<double>(y)});
                const Shape second = parseShape(b).shape;
                EXPECT_EQ(askEngine(engineNamed("raylib"), first, second).hit, collides(first, second))
                    << shapeText(first) << " " << b;
            }
        }
    }
}

TEST(Engines, SayWhenTheyHaveNoFunction) {
    EXPECT_EQ(answerOf("pygame", "circle:0,0,5", "rect:0,0,1,1").why,
              "pygame has no function for a circle and a rectangle.");
    EXPECT_EQ(answerOf("sfml", "rect:0,0,5,5@30", "point:1,1").why,
              "SFML has no function for a turned rectangle and a point.");
    const ExplainRequest request{.a = makeCircle(0, 0, 1), .b = makePoint(0, 0), .engine = &engineNamed("sdl2")};
    EXPECT_THAT(explainAsJson(request), HasSubstr(R"("engine":{"name":"sdl2","hit":null,"why":"SDL2 has no function)"));
    EXPECT_THAT(explainAsText(request), HasSubstr("SDL2 2.26.5: no answer."));
}

TEST(Engines, AreFoundByUsualSpellings) {
    for (const Engine* engine : allEngines()) {
        EXPECT_EQ(&engineNamed(engine->id), engine);
        EXPECT_EQ(&engineNamed(engine->title), engine);
    }
    EXPECT_EQ(engineNamed(" SDL ").id, "sdl2");
    EXPECT_EQ(engineNamed("Phaser_Geom").id, "phaser");
    EXPECT_THAT(failureOf([] { engineNamed("pygam"); }), HasSubstr("pygame"));
    EXPECT_THAT(failureOf([] { engineNamed("unity"); }), HasSubstr("raylib"));
}

}  // namespace
}  // namespace hitbox
