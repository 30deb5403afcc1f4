#include <cstdlib>
#include <set>

#include "archive/zip.h"
#include "base/text.h"
#include "classroom/class_tables.h"
#include "classroom/feedback.h"
#include "course/course_file.h"

namespace hitbox {
namespace {

/// Whatever reads must be fit to report, with each learner under a name of their own.
void reportOn(std::vector<WorkFile> files) {
    static const Course kCourse = builtInCourse();
    ClassWork work;
    try {
        work = readClass(std::move(files));
    } catch (const InputError&) {
        return;
    }
    std::set<std::string> names;
    for (const Learner& learner : work.learners) {
        if (learner.name.empty() || !names.insert(learner.name).second) std::abort();
    }
    const ClassStanding standing = standingOf(work, kCourse);
    const Homework homework(work, kCourse);
    const ClassFindings findings{work, kCourse, standing, &homework};
    const auto linesOf = [](const std::string& text) { return std::count(text.begin(), text.end(), '\n'); };
    if (linesOf(classJson(findings)) != std::ssize(names)) std::abort();
    if (linesOf(classCsv(findings)) != std::ssize(names) + 1) std::abort();
    classText(findings);
    if (feedbackSheets(work.learners, kCourse, homework).find("<script") != std::string::npos) std::abort();
}

}  // namespace
}  // namespace hitbox

// The input is a zip, a hand-in, or the names of a class's files, one on each line. Names are tried by themselves
// because few changes leave a zip whole.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace hitbox;
    const std::string bytes(data, data + size);
    std::vector<WorkFile> files;
    if (startsLikeZip(bytes) || bytes.starts_with('{')) {
        files.push_back(workFileInMemory({startsLikeZip(bytes) ? "class.zip" : "progress.json", bytes}));
    } else {
        for (const std::string_view name : split(bytes, '\n'))
            files.push_back(workFileInMemory({std::string(name), R"({"format": 1, "courses": {"hitbox": {}}})"}));
    }
    reportOn(std::move(files));
    return 0;
}
