// The program's own work in a frame: input, layout and building the draw lists, without OpenGL.
#include <benchmark/benchmark.h>

#include "base/text.h"
#include "course/built_in.h"
#include "course/course_file.h"
#include "scene/crowd_editing.h"
#include "support/driver.h"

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

/// Dragging B is the hard case: the shading has to be worked out again in every frame.
void dragWhileComparing(benchmark::State& state) {
    Driver driver(circleAndRect());
    driver.click("canvas.compare");
    driver.click("compare.circle-as-square");
    dragShape(state, driver, 1);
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
    benchmark::RegisterBenchmark("drag while comparing methods", dragWhileComparing);
    benchmark::RegisterBenchmark("drag among 200 shapes", dragAmongTwoHundred);
    benchmark::RegisterBenchmark("drag among 5,000 shapes", dragAmongFiveThousand, Arrangement::Spread, std::nullopt);
    benchmark::RegisterBenchmark("drag in a grid of 5,000", dragAmongFiveThousand, Arrangement::Spread,
                                 BroadPhase::Grid);
    benchmark::RegisterBenchmark("drag in a quadtree of 5,000", dragAmongFiveThousand, Arrangement::Spread,
                                 BroadPhase::Quadtree);
    benchmark::RegisterBenchmark("drag in a heap of 5,000", dragAmongFiveThousand, Arrangement::Heap,
                                 BroadPhase::Quadtree);
    benchmark::RegisterBenchmark("drag in a lesson", dragInALesson);
    benchmark::RegisterBenchmark("open a 500-page course", openFiveHundredPages);
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
