#include <fmt/core.h>

#include <chrono>
#include <thread>

#include "base/text.h"
#include "cli/commands.h"
#include "course/built_in.h"
#include "course/lint.h"
#include "platform/files.h"
#include "platform/fonts.h"
#include "platform/worker/process_worker.h"
#include "ui/shell/course_folder.h"

namespace hitbox {

int checkLessons(const std::optional<std::string>& folder) {
    const std::vector<NamedFile> files = folder ? readCourseFolder(*folder) : asNamedFiles(builtInCourseFiles());
    const LoadedCourse loaded = loadCourse(files, folder.value_or("lessons"));
    if (std::none_of(files.begin(), files.end(),
                     [](const NamedFile& file) { return lowerCase(file.name).ends_with(".md"); })) {
        throw InputError(loaded.problems.back());
    }
    CodeChecker checker(makeProcessWorker());
    const auto checkCode = [&](const Submission& submission) {
        for (checker.check(submission); checker.busy(); checker.poll())
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        return *checker.report();
    };
    const std::vector<Problem> problems = lintCourse(loaded, files, {hasGlyph, checkCode});
    for (const Problem& problem : problems) fmt::print("{}\n", problem.text());
    if (!problems.empty()) {
        fmt::print("{} found.\n", counted(problems.size(), "fault"));
        return kExitFaults;
    }
    const std::vector<Page>& pages = loaded.course.pages;
    const auto tasks =
        std::count_if(pages.begin(), pages.end(), [](const Page& page) { return page.task.has_value(); });
    fmt::print("{}, {} with a task: no faults.\n", counted(pages.size(), "page"), tasks);
    return 0;
}

int newLesson(const std::string& folder) {
    if (pathKind(folder) == PathKind::File) throw InputError({folder, 0, "this is a file; name a new folder"});
    makeFolders(folder);
    for (const FolderEntry& entry : listFolder(folder)) {
        if (isCourseFile(entry.name))
            throw InputError(
                {folder, 0, fmt::format("this folder already holds {}; name a new one", inQuotes(entry.name))});
    }
    for (const EmbeddedFile& file : exampleCourseFiles())
        writeFile(fmt::format("{}/{}", folder, file.name), file.bytes);
    fmt::print(
        "Wrote an example course in {0}\n  hitbox {0}                opens it, and reloads when you save\n  hitbox "
        "check-lessons {0}  checks it\n",
        oneLine(folder));
    return 0;
}

}  // namespace hitbox
