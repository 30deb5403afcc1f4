// Holds what users see of the tests to the .txt files beside this one. After a change that is meant, record again:
//     HITBOX_RECORD=1 build/tests/bin/recordings_tests
// HITBOX_RECORD=whole writes each text in place of its digest: do so before and after a change to see what differs.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

#include "base/number.h"
#include "base/text.h"
#include "checker/cases.h"
#include "course/facts.h"
#include "course/gallery.h"
#include "figure/svg.h"
#include "pairs/collide.h"
#include "pairs/report.h"
#include "pairs/trace.h"
#include "scene/shape_text.h"
#include "support/oracle.h"

namespace hitbox {
namespace {

std::string_view recordingMode() {
    const char* mode = std::getenv("HITBOX_RECORD");
    return mode ? mode : "";
}

/// FNV-1a, which is the same everywhere.
std::string digest(const std::string& text) {
    if (recordingMode() == "whole") return "\n" + text;
    uint32_t hash = 2166136261;
    for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619;
    return fmt::format("{:08x}", hash);
}

void expectRecorded(const std::string& name, const std::string& text) {
    const std::string path = HITBOX_SOURCE_DIR "/tests/recordings/" + name;
    if (!recordingMode().empty()) std::ofstream(path) << text;
    std::ostringstream file;
    file << std::ifstream(path).rdbuf();
    const std::string recorded = file.str();
    const std::vector<std::string_view> before = split(recorded, '\n');
    const std::vector<std::string_view> now = split(text, '\n');
    for (size_t line = 0; line < std::min(before.size(), now.size()); ++line)
        ASSERT_EQ(now[line], before[line]) << name << ":" << line + 1;
    EXPECT_EQ(now.size(), before.size()) << name;
}

ExplainRequest requestFor(const Scene& scene) {
    ExplainRequest request{scene.shapeA(), scene.shapeB(), scene.names(), scene.touching};
    if (scene.motion) request.move = scene.motion->velocity;
    return request;
}

/// Java and C# have the live values of C++, in other words.
constexpr std::array kRecordedLanguages{Language::JavaScript, Language::Python, Language::Cpp};

std::string liveText(const Scene& scene, Language language, CheckSet checks = kAllChecks) {
    constexpr std::array<std::string_view, 3> kOwners{"", "first ", "second "};
    constexpr std::array<std::string_view, 3> kFlows{"", " [returns]", " [not reached]"};
    std::string text;
    const Trace trace = scene.trace();
    for (const LiveLine& line : trace.liveCode(language, checks).lines()) {
        text += line.code;
        for (const Substitution& value : line.values)
            text += fmt::format(" | {}{}", kOwners[static_cast<size_t>(value.owner)], value.text);
        if (!line.outcome.empty()) text += " | " + line.outcome;
        if (line.step) text += fmt::format(" [step {}]", *line.step + 1);
        text.append(kFlows[static_cast<size_t>(line.flow)]).append("\n");
    }
    return text;
}

std::string svgOf(const Scene& scene, const FigureOptions& options) {
    return sceneSvg(scene, fitScene(scene, {800, 600}), options, Theme::Light);
}

/// As usual, with every overlay, with two checks, and concealed.
std::string everySvgOf(Scene scene) {
    scene.motion.reset();
    FigureOptions everything;
    for (size_t index = 0; index < kOverlayCount; ++index) {
        const auto overlay = static_cast<Overlay>(index);
        everything.overlays.set(overlay, overlay != Overlay::Corners && overlay != Overlay::Swing);
    }
    everything.selected = 0;
    everything.resizeHandles = true;
    return svgOf(scene, {}) + svgOf(scene, everything) + svgOf(scene, {.checks = 0b0110}) +
           svgOf(scene, {.conceal = true});
}

std::string factsText(Scene scene) {
    scene.motion.reset();
    const Facts facts = sceneFacts(scene);
    const FactWriter writer(facts, scene, false);
    std::string text;
    for (const Fact& fact : facts) {
        Span span;
        span.style = Span::Style::Live;
        span.text = fact.name;
        text += fmt::format("{} {}\n", fact.name, writer.text(span));
    }
    return text;
}

/// Every handle and the body, dragged to near the other shape.
std::string dragsText(const Scene& scene) {
    std::vector<Grip> grips = resizeGrips(scene, 0);
    grips.push_back({});
    std::string text;
    for (const Grip& grip : grips) {
        for (const Vec2 travel : {Vec2{0.2, -0.1}, Vec2{-1.3, 0.8}, Vec2{2.6, 3.1}}) {
            for (const Snapping& snapping :
                 {Snapping{.pixelsPerUnit = 6}, {.pixelsPerUnit = 30, .wholeNumbers = false}})
                text += shapeText(dragged(scene, grip, travel, snapping, OriginEdit::KeepBox).shapeA()) + "\n";
        }
    }
    for (int along = -9; along <= 9; ++along) {
        const auto grip = gripAt(scene, centre(scene.shapeA()) + Vec2{0.7, 0.4} * along, 12, 0, {});
        text += grip ? fmt::format("{}:{} ", static_cast<int>(grip->kind), grip->shape) : "none ";
    }
    return text + "\n";
}

std::string mistakesText(const Scene& scene) {
    const Trace trace = scene.trace();
    std::string text;
    for (const Mistake& mistake : allMistakes()) {
        text += fmt::format("{} ", mistake.id);
        for (const MistakenTest form : mistake.forms(*trace.test))
            text += form(trace.first, trace.second, trace.touching) ? "1" : "0";
        text += "\n";
    }
    return text;
}

/// Pairs of every kind in both orders: a third at a boundary, half in decimals, half of them moving.
std::vector<Scene> seededScenes() {
    Random random(12);
    std::vector<Scene> scenes;
    while (scenes.size() < 450) {
        const size_t round = scenes.size();
        Shape a = randomShape(random);
        Shape b = randomShape(random);
        if (round % 3 == 0 && collides(a, b, Touching::Hit) == collides(a, b, Touching::Miss)) continue;
        Vec2 move{1.0 * random.between(-16, 16), random.chance(25) ? 0.0 : random.between(-16, 16)};
        if (random.chance(50)) {
            const Vec2 far = Vec2{315, 480} * random.between(0, 1);
            a = limited(moved(inTenths(a), far));
            b = limited(moved(inTenths(b), far));
            move = move / 10;
        }
        Scene& scene = scenes.emplace_back(pairScene(a, b));
        if (random.chance(70)) scene.touching = kBothRules[round % 2];
        if (random.chance(50)) scene.motion = Throw{move};
    }
    return scenes;
}

std::vector<CornerCase> casesOfOnePair() {
    std::vector<CornerCase> cases = builtInGallery();
    std::erase_if(cases, [](const CornerCase& entry) { return !entry.scene.isAboutItsPair(); });
    return cases;
}

TEST(Recordings, TheGallery) {
    std::string text;
    for (const CornerCase& entry : casesOfOnePair()) {
        const ExplainRequest request = requestFor(entry.scene);
        text += fmt::format("== {}\n", commandFor(entry.scene));
        text += fmt::format("{}text {} svg {}", explainAsJson(request), digest(explainAsText(request)),
                            digest(everySvgOf(entry.scene)));
        text += "\n";
    }
    expectRecorded("gallery.txt", text);
}

TEST(Recordings, SeededPairs) {
    std::string text = "# The scene, then digests of: text, JSON, live code, SVG, lesson values, drags, mistakes.\n";
    for (const Scene& scene : seededScenes()) {
        std::string live;
        for (const Language language : kRecordedLanguages)
            live += liveText(scene, language) + liveText(scene, language, 0b0110);
        text += commandFor(scene) + " ";
        for (const std::string& part : {explainAsText(requestFor(scene)), explainAsJson(requestFor(scene)), live,
                                        everySvgOf(scene), factsText(scene), dragsText(scene), mistakesText(scene)})
            text += " " + digest(part);
        text += "\n";
    }
    expectRecorded("pairs.txt", text);
}

TEST(Recordings, ThrowsAndComparisons) {
    std::string text;
    size_t round = 0;
    for (Scene scene : seededScenes()) {
        if (!scene.motion) continue;
        scene.cure = static_cast<Cure>(++round % kCureNames.size());
        scene.motion->longFrame = round % 7 == 0;
        if (round % 9 == 0) scene.compare = &allMistakes()[round / 9 % allMistakes().size()];
        const FigureOptions options{round % 20 == 0 ? Overlays{Overlay::Corners} : Overlays::usual(true)};
        text += fmt::format("{}  {}\n", commandFor(scene), digest(svgOf(scene, options)));
    }
    for (const CornerCase& entry : casesOfOnePair())
        text += fmt::format("{}  {}\n", commandFor(entry.scene), digest(svgOf(entry.scene, {entry.staging.overlays})));
    expectRecorded("throws.txt", text);
}

TEST(Recordings, ListingsWithTheirValues) {
    const Shape rect = makeRect(4, -2, 10, 6, 1, -3);
    const Shape circle = makeCircle(-1, -2.5, 5, -1, 0.5);
    const Shape point = makePoint(3, 4);
    std::string text;
    for (const Scene& scene :
         {pairScene(makeRect(1, 2, 3, 4, 2, 5), rect), pairScene(rect, circle), pairScene(circle, makeCircle(3, 1, 2)),
          pairScene(point, rect), pairScene(point, circle)}) {
        text += fmt::format("== {}\n{}\n", commandFor(scene), explainAsText(requestFor(scene)));
        for (const Language language : kRecordedLanguages) text += liveText(scene, language) + "\n";
    }
    expectRecorded("listings.txt", text);
}

TEST(Recordings, TheCheckersCases) {
    std::string text;
    for (const CodeTask& task : verdictTasks()) {
        const CaseSet& cases = casesFor(task);
        text += fmt::format("{}: {} cases {}\n", task.id, cases.pairs.size(), digest(cases.encoded));
    }
    expectRecorded("cases.txt", text);
}

}  // namespace
}  // namespace hitbox
