// Times the code checker against its targets: one verdict within 200 ms, and 100 submissions within 15 s.
// Each verdict includes starting a worker; the first for a task also includes making its cases.

#include <fmt/core.h>

#include <chrono>
#include <thread>

#include "checker/code_checker.h"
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

int runCheckerBenchmark() {
    constexpr size_t kSubmissions = 100;
    CodeChecker checker(makeProcessWorker());
    std::vector<double> verdicts;
    std::vector<double> polls;
    size_t passes = 0;
    const auto pollUntilDone = [&] {
        while (checker.busy()) {
            std::this_thread::sleep_for(std::chrono::microseconds(500));
            polls.push_back(millisecondsFor([&] { checker.poll(); }));
        }
    };
    const double total = millisecondsFor([&] {
        for (size_t number = 0; number < kSubmissions; ++number) {
            verdicts.push_back(millisecondsFor([&] {
                checker.check({findCodeTask("circle-rect"), benchmarkSubmission(number)});
                pollUntilDone();
            }));
            if (checker.report().value_or(CodeReport{}).verdict == CodeReport::Verdict::Passes) ++passes;
        }
    });
    if (passes != kSubmissions / 4) {
        fmt::print(stderr, "Wrong verdicts. The last: {}\n", checker.report().value_or(CodeReport{}).message);
        return 1;
    }

    const double first = verdicts.front();
    std::sort(verdicts.begin(), verdicts.end());
    fmt::print("first verdict    {:6.0f} ms  (target 200)\n", first);
    fmt::print("median verdict   {:6.0f} ms\n", verdicts[kSubmissions / 2]);
    fmt::print("slowest verdict  {:6.0f} ms\n", verdicts.back());
    fmt::print("100 submissions  {:6.1f} s   (target 15)\n", total / 1000);
    fmt::print("slowest poll     {:6.1f} ms\n", *std::max_element(polls.begin(), polls.end()));
    return 0;
}

}  // namespace
}  // namespace hitbox

int main() {
    return hitbox::runCheckerBenchmark();
}
