// Times the code checker against its targets: a verdict within 200 ms for a function and 500 ms for Python or a whole
// game, and 100 submissions within 15 s on two cores. Each verdict includes starting a worker; the first for a task
// also includes making its cases. A learner's own lines are to have their values within 50 ms of a drag.

#include <fmt/core.h>

#include <chrono>
#include <thread>

#include "checker/checker_pool.h"
#include "checker/own_listing.h"
#include "platform/worker/process_worker.h"

namespace hitbox {
namespace {

template <class Work>
double millisecondsFor(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// A right function, then three with mistakes, which also have to be diagnosed and shrunk.
std::string benchmarkSubmission(size_t number) {
    constexpr std::array<std::string_view, 4> kConditions{
        "dx * dx + dy * dy <= c.radius * c.radius", "Math.abs(dx) <= c.radius && Math.abs(dy) <= c.radius",
        "dx * dx + dy * dy <= c.radius", "Math.abs(dx) + Math.abs(dy) <= c.radius"};
    return fmt::format(R"(const clamp = (v, low, high) => Math.max(low, Math.min(v, high));
        function hits{}(c, r) {{
            const dx = c.x - clamp(c.x, r.x, r.x + r.width), dy = c.y - clamp(c.y, r.y, r.y + r.height);
            return {};
        }})",
                       number, kConditions[number % kConditions.size()]);
}

/// That function amid 30 kB of game: page set-up, classes with methods that take two things, and a loop.
std::string benchmarkGame(size_t number) {
    std::string game = "const canvas = document.querySelector('canvas'), pen = canvas.getContext('2d'), things = [];\n";
    for (size_t kind = 0; game.size() < 30'000; ++kind) {
        game += fmt::format(R"(class Thing{0} {{
    constructor(x, y) {{
        Object.assign(this, {{ x, y, width: {0} + 8, height: 16, vx: 0, vy: 0, lives: 3, trail: [] }});
        this.picture = new Image();
        this.picture.src = 'thing{0}.png';
    }}
    update(seconds, keys) {{
        if (keys.left) this.vx -= 40 * seconds;
        if (keys.right) this.vx += 40 * seconds;
        this.x = Math.max(0, Math.min(this.x + this.vx, canvas.width - this.width));
        this.trail = [...this.trail.slice(-9), {{ x: this.x, y: this.y }}];
    }}
    draw(pen, camera) {{
        for (const spot of this.trail) pen.fillRect(spot.x - camera.x, spot.y - camera.y, 2, 2);
        pen.drawImage(this.picture, this.x - camera.x, this.y - camera.y, this.width, this.height);
    }}
    angleTo(other) {{ return Math.atan2(other.y - this.y, other.x - this.x); }}
    isAlive() {{ return this.lives > 0; }}
}}
function spawn{0}(x, y) {{ if (things.length < 500) things.push(new Thing{0}(x, y)); }}
for (let count = 0; count < 5; count++) spawn{0}(count * 40, {0});
)",
                            kind);
    }
    return game + benchmarkSubmission(number) + R"(
function frame() {
    for (const thing of things) { thing.update(1 / 60, {}); thing.draw(pen, { x: 0, y: 0 }); }
    requestAnimationFrame(frame);
}
frame();)";
}

/// The same four, as a method of a pygame sprite.
std::string benchmarkPython(size_t number) {
    constexpr std::array<std::string_view, 4> kConditions{
        "dx * dx + dy * dy <= self.radius ** 2", "abs(dx) <= self.radius and abs(dy) <= self.radius",
        "dx * dx + dy * dy <= self.radius", "abs(dx) + abs(dy) <= self.radius"};
    return fmt::format(R"(import pygame
class Ball(pygame.sprite.Sprite):
    def __init__(self, x, y, radius):
        super().__init__()
        self.x, self.y, self.radius = x, y, radius
    def hits{}(self, rect):
        dx = self.x - max(rect.left, min(self.x, rect.right))
        dy = self.y - max(rect.top, min(self.y, rect.bottom))
        return {}
)",
                       number, kConditions[number % kConditions.size()]);
}

Submission submissionOf(std::string source) {
    const Language language = source.starts_with("import pygame") ? Language::Python : Language::JavaScript;
    return {.task = findCodeTask("circle-rect"), .source = std::move(source), .language = language};
}

std::string mixedSubmission(size_t number) {
    if (number % 5 == 0) return benchmarkGame(number);
    return number % 5 < 3 ? benchmarkPython(number) : benchmarkSubmission(number);
}

/// Every fourth source is right, and the rest fail.
bool isExpected(const CodeReport& report, size_t number) {
    if (report.verdict == (number % 4 == 0 ? CodeReport::Verdict::Passes : CodeReport::Verdict::Fails)) return true;
    fmt::print(stderr, "A wrong verdict: {}\n", report.message);
    return false;
}

bool timeVerdicts(std::string_view what, int target, std::string (*source)(size_t)) {
    constexpr size_t kVerdicts = 20;
    CodeChecker checker(makeProcessWorker());
    std::vector<double> verdicts;
    double slowestPoll = 0;
    for (size_t number = 0; number < kVerdicts; ++number) {
        verdicts.push_back(millisecondsFor([&] {
            checker.check(submissionOf(source(number)));
            while (checker.busy()) {
                std::this_thread::sleep_for(std::chrono::microseconds(500));
                slowestPoll = std::max(slowestPoll, millisecondsFor([&] { checker.poll(); }));
            }
        }));
        if (!isExpected(checker.report().value_or(CodeReport{}), number)) return false;
    }
    const double first = verdicts.front();
    std::sort(verdicts.begin(), verdicts.end());
    fmt::print("{:16} first {:.0f} ms, median {:.0f} ms, slowest {:.0f} ms (target {}); slowest poll {:.1f} ms\n", what,
               first, verdicts[kVerdicts / 2], verdicts.back(), target, slowestPoll);
    return true;
}

/// From a new position to its lines, polled as often as the window does. The first also starts the worker.
bool timeOwnLines(std::string_view what, const std::string& source) {
    constexpr size_t kDrags = 200;
    constexpr auto kPollPause = std::chrono::milliseconds(4);
    CodeChecker checker(makeProcessWorker());
    for (checker.check(submissionOf(source)); checker.busy(); checker.poll()) std::this_thread::sleep_for(kPollPause);
    const std::optional<CheckedFunction> function = checker.checkedFunction();
    if (!function) return false;
    LiveFunction live(makeProcessWorker());
    live.use(*function);
    const std::vector<std::string> lines = printableSource(source);
    std::vector<double> drags;
    bool returned = true;
    for (size_t drag = 0; drag <= kDrags; ++drag) {
        drags.push_back(millisecondsFor([&] {
            live.record({makeCircle(static_cast<double>(drag), 20, 15), makeRect(60, 10, 80, 40)});
            std::optional<LiveResult> result;
            for (; !result; result = live.poll()) std::this_thread::sleep_for(kPollPause);
            const std::vector<OwnLine> listing = ownListing(lines, result->recording);
            returned = returned && std::any_of(listing.begin(), listing.end(),
                                               [](const OwnLine& line) { return line.flow == OwnLine::Flow::Returns; });
        }));
    }
    std::sort(drags.begin() + 1, drags.end());
    fmt::print("own lines, {:13} opening {:.0f} ms; a drag: median {:.1f} ms, slowest {:.1f} ms (target 50)\n", what,
               drags.front(), drags[kDrags / 2], drags.back());
    return returned;
}

/// One in five is a whole game, and two are in Python.
bool timeClass() {
    constexpr size_t kSubmissions = 100;
    CheckerPool pool(2, [] { return makeProcessWorker(); });
    bool expected = true;
    const double total = millisecondsFor([&] {
        for (size_t started = 0, done = 0; done < kSubmissions;) {
            for (; started < kSubmissions && pool.hasRoom(); ++started)
                pool.check(submissionOf(mixedSubmission(started)));
            std::this_thread::sleep_for(std::chrono::microseconds(500));
            if (const std::optional<CodeReport> report = pool.poll())
                expected = isExpected(*report, done++) && expected;
        }
    });
    fmt::print("100 submissions  {:.1f} s (target 15)\n", total / 1000);
    return expected;
}

int runCheckerBenchmark() {
    const bool expected = timeVerdicts("a function", 200, benchmarkSubmission) &&
                          timeVerdicts("a 30 kB game", 500, benchmarkGame) &&
                          timeVerdicts("Python", 500, benchmarkPython) && timeClass() &&
                          timeOwnLines("a function", benchmarkSubmission(1)) &&
                          timeOwnLines("a 30 kB game", benchmarkGame(1)) && timeOwnLines("Python", benchmarkPython(1));
    return expected ? 0 : 1;
}

}  // namespace
}  // namespace hitbox

int main() {
    return hitbox::runCheckerBenchmark();
}
