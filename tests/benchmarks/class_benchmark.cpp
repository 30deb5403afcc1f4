// Times a class against its target: 300 learners' progress within a second, from the zip's bytes to every table.
// Each learner has been through the whole course, and has a draft for each of its code pages.

#include <chrono>

#include "archive/zip.h"
#include "classroom/class_tables.h"
#include "course/course_file.h"
#include "support/sample_class.h"

namespace hitbox {
namespace {

constexpr size_t kLearners = 300;

NamedFile exportOfClass() {
    const Course course = builtInCourse();
    std::mt19937 random(1);
    std::vector<NamedFile> files;
    for (size_t number = 0; number < kLearners; ++number) {
        HandIn handIn = sampleHandIn(course, course.pages.size(), random);
        handIn.learner = fmt::format("Zoë Núñez {}", number);
        for (const Page& page : course.pages) {
            if (page.task && page.task->kind == TaskKind::Code)
                handIn.progress.drafts[course.id + "/" + page.id] = page.task->solvedSource;
        }
        NamedFile file = writeHandIn(handIn);
        files.push_back({moodlePath(handIn.learner, 1000 + number, file.name), std::move(file.bytes)});
    }
    return {"class.zip", zipped(files)};
}

/// Returns how many learners' progress was read.
size_t reportOn(const NamedFile& zip) {
    const Course course = builtInCourse();
    const ClassWork work = readClass({workFileInMemory(zip)});
    const ClassStanding standing = standingOf(work, course);
    const ClassFindings findings{work, course, standing};
    if (classJson(findings).empty() || classCsv(findings).empty() || classText(findings).empty()) return 0;
    return static_cast<size_t>(std::count_if(work.learners.begin(), work.learners.end(),
                                             [](const Learner& learner) { return learner.handIn.has_value(); }));
}

int runClassBenchmark() {
    constexpr size_t kRuns = 7;
    const NamedFile zip = exportOfClass();
    std::vector<double> times;
    for (size_t run = 0; run < kRuns; ++run) {
        const auto start = std::chrono::steady_clock::now();
        if (reportOn(zip) != kLearners) return 1;
        times.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    std::sort(times.begin(), times.end());
    fmt::print("{} learners, a zip of {} kB: median {:.0f} ms, slowest {:.0f} ms (target 1000)\n", kLearners,
               zip.bytes.size() / 1000, times[kRuns / 2], times.back());
    return 0;
}

}  // namespace
}  // namespace hitbox

int main() {
    return hitbox::runClassBenchmark();
}
