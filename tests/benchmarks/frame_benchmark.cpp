// The program's own work in a frame: input, layout and building the draw lists, without OpenGL.
#include <benchmark/benchmark.h>

#include "base/random.h"
#include "base/text.h"
#include "course/built_in.h"
#include "course/course_file.h"
#include "scene/crowd_editing.h"
#include "scene/world_scene.h"
#include "support/driver.h"
#include "world/timeline.h"

namespace hitbox {
namespace {

void dragShape(benchmark::State& state, Driver& driver, size_t shape) {
    const Vec2 start = Driver::middleOf(driver.state()["shapes"].at(shape)["box"]);
    driver.gui.queue(InputEvent::pointerMove(start));
    driver.gui.queue(InputEvent::buttonChange(0, true));
    driver.settle();
    const nlohmann::json before = driver.state()["shapes"];
    double angle = 0;
    while (state.KeepRunning()) {
        angle += 0.1;
        driver.gui.queue(InputEvent::pointerMove(start + Vec2{std::cos(angle), std::sin(angle)} * 70));
        driver.frame();
    }
    if (driver.state()["shapes"] == before) state.SkipWithError("nothing was dragged");
}

Launch circleAndRect() {
    return {ViewKind::Sandbox, pairScene(makeCircle(160, 40, 25), makeRect(20, 70, 100, 60))};
}

void dragCircle(benchmark::State& state) {
    Driver driver(circleAndRect());
    dragShape(state, driver, 0);
}

void dragCircleInAPage(benchmark::State& state) {
    Driver driver(circleAndRect());
    driver.host.outlines = true;
    dragShape(state, driver, 0);
}

/// The worst frame for a screen reader's sake: the outline is made, and compared with the last.
void outlineAFrame(benchmark::State& state) {
    Driver driver(circleAndRect());
    driver.host.outlines = true;
    driver.settle();
    driver.host.outlinesShown = 0;
    while (state.KeepRunning()) {
        const Outline before = std::move(driver.host.outline);
        driver.frame();
        benchmark::DoNotOptimize(changesBetween(before, driver.host.outline));
    }
    if (driver.host.outlinesShown != state.iterations()) state.SkipWithError("not every frame was outlined");
}

/// Dragging B is the hard case: the shading has to be worked out again in every frame.
void dragWhileComparing(benchmark::State& state) {
    Driver driver(circleAndRect());
    driver.click("canvas.compare");
    driver.click("compare.circle-as-square");
    dragShape(state, driver, 1);
}

/// With a `dent` under 1, every other corner is drawn in by that factor, which makes a star.
Shape sixteenCorners(Vec2 middle, double dent, double turn) {
    Polygon polygon{std::vector<Vec2>(16)};
    for (size_t index = 0; index < polygon.points.size(); ++index) {
        const Vec2 spoke = arrowAt(turn + 22.5 * static_cast<double>(index)) * (index % 2 == 0 ? 100 : 100 * dent);
        polygon.points[index] = middle + Vec2{std::round(spoke.x), std::round(spoke.y)};
    }
    return polygon;
}

Scene twoPolygons(double dent) {
    return pairScene(sixteenCorners({100, 100}, dent, 0), sixteenCorners({280, 150}, dent, 9));
}

void dragSecondShape(benchmark::State& state, const Scene& scene) {
    Driver driver(Launch{ViewKind::Sandbox, scene});
    dragShape(state, driver, 1);
}

void registerPolygonDrags(const std::string& name, Scene scene) {
    benchmark::RegisterBenchmark(name.c_str(), dragSecondShape, scene);
    for (const MistakeForms& entry : scene.test().mistakeForms()) {
        scene.compare = findMistake(entry.id);
        benchmark::RegisterBenchmark(fmt::format("{}, {}", name, entry.id).c_str(), dragSecondShape, scene);
    }
}

void dragAmongTwoHundred(benchmark::State& state) {
    Launch launch = circleAndRect();
    for (int index = 2; index < static_cast<int>(kManyShapes); ++index)
        launch.scene->shapes.push_back({makeRect(index % 20 * 12, 140 + index * 0.6, 9, 9)});
    Driver driver(launch);
    dragShape(state, driver, 0);
}

/// Without a search, they are shapes like any others, and a pair's working is on show.
void dragAmongFiveThousand(benchmark::State& state, Arrangement arrangement, std::optional<BroadPhase> method) {
    Launch launch{ViewKind::Sandbox, Scene{}};
    launch.scene->crowd = Crowd{};
    applyCrowdSettings(*launch.scene, {{arrangement}, {method.value_or(BroadPhase::Grid)}, kMaxShapes});
    if (!method) launch.scene->crowd.reset();
    Driver driver(launch);
    dragShape(state, driver, 0);
}

/// They cover a fifth of a box, and each goes up to half its width in a step.
Scene twoThousandBalls() {
    Scene scene{{{makeRect(0, -10, 900, 10)},
                 {makeRect(0, 720, 900, 10)},
                 {makeRect(-10, 0, 10, 720)},
                 {makeRect(900, 0, 10, 720)}}};
    scene.world = WorldSettings();
    Random random(1);
    for (int row = 0; row < 40; ++row) {
        for (int column = 0; column < 50; ++column) {
            const Vec2 velocity{random.between(-300, 300) / 100.0, random.between(-300, 300) / 100.0};
            scene.shapes.push_back(
                {.shape = makeCircle(9 + 18 * column, 9 + 18 * row, 4.5), .body = {Response::Bounce, velocity}});
        }
    }
    return scene;
}

void playTwoThousand(benchmark::State& state) {
    Driver driver({ViewKind::Sandbox, twoThousandBalls()});
    driver.type("p");
    const int first = driver.state()["world"]["sweep"]["step"];
    while (state.KeepRunning()) driver.frame();
    const int last = driver.state()["world"]["sweep"]["step"];
    if (last - first != state.iterations()) state.SkipWithError("not every frame took a step");
}

/// What is timed is a jump back to the worst step, which is the last before a kept one.
void rewindTenMinutes(benchmark::State& state) {
    Timeline timeline(std::make_shared<const World>(worldOf(twoThousandBalls())), Method::Sweep);
    size_t most = 0;
    while (timeline.step() < 10 * 60 * 60) {
        timeline.advance();
        most = std::max(most, timeline.bytes());
    }
    for (int turn = 0; state.KeepRunning(); ++turn) timeline.seek(4096 * (1 + turn % 8) - 1);
    state.counters["megabytes"] = static_cast<double>(most) / 1e6;
}

void dragInALesson(benchmark::State& state) {
    Launch launch;
    launch.page = 8;
    launch.still = true;
    Driver driver(launch);
    dragShape(state, driver, 0);
}

void openFiveHundredPages(benchmark::State& state) {
    const std::string page(exampleCourseFiles().front().bytes);
    Launch launch;
    launch.courseFiles.push_back({"course.toml", "format = 2\nid = 'long'"});
    for (int number = 1; number <= 500; ++number) {
        launch.courseFiles.push_back(
            {std::to_string(number) + ".md", replaced(page, "number = 10", "number = " + std::to_string(number))});
    }
    while (state.KeepRunning()) {
        if (!Driver(launch).state()["messages"].empty()) state.SkipWithError("the course did not load");
    }
}

}  // namespace
}  // namespace hitbox

int main(int argc, char** argv) {
    using namespace hitbox;
    Driver::recordsText = false;
    benchmark::RegisterBenchmark("drag a circle", dragCircle);
    benchmark::RegisterBenchmark("drag a circle, with the outline", dragCircleInAPage);
    benchmark::RegisterBenchmark("a frame that is outlined", outlineAFrame);
    benchmark::RegisterBenchmark("drag while comparing methods", dragWhileComparing);
    registerPolygonDrags("drag 16-corner polygons", twoPolygons(1));
    registerPolygonDrags("drag 16-corner stars", twoPolygons(0.6));
    benchmark::RegisterBenchmark("drag among 200 shapes", dragAmongTwoHundred);
    benchmark::RegisterBenchmark("drag among 5,000 shapes", dragAmongFiveThousand, Arrangement::Spread, std::nullopt);
    benchmark::RegisterBenchmark("drag in a grid of 5,000", dragAmongFiveThousand, Arrangement::Spread,
                                 BroadPhase::Grid);
    benchmark::RegisterBenchmark("drag in a quadtree of 5,000", dragAmongFiveThousand, Arrangement::Spread,
                                 BroadPhase::Quadtree);
    benchmark::RegisterBenchmark("drag in a heap of 5,000", dragAmongFiveThousand, Arrangement::Heap,
                                 BroadPhase::Quadtree);
    benchmark::RegisterBenchmark("play 2,000 moving circles", playTwoThousand);
    benchmark::RegisterBenchmark("rewind ten minutes of them", rewindTenMinutes)->Iterations(8);
    benchmark::RegisterBenchmark("drag in a lesson", dragInALesson);
    benchmark::RegisterBenchmark("open a 500-page course", openFiveHundredPages);
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
