#include <fmt/core.h>

#include <chrono>
#include <random>
#include <thread>

#include "base/message.h"
#include "base/shell_word.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/language_option.h"
#include "course/lint.h"
#include "platform/files.h"
#include "platform/fonts.h"
#include "platform/terminal.h"
#include "platform/worker/process_worker.h"
#include "ui/shell/course_folder.h"

namespace hitbox {
namespace {

void printLine(const std::string& line) {
    printOut(line + '\n');
}

/// Such a course is not at fault: a new id would only cut its learners off from their progress.
void noteMissingId(const std::string& folder) {
    const Problem note{folder, 0,
                       tr("note: course.toml gives no id, so courses in folders of the same name share progress; give "
                          "it an id of its own, or id = {} to keep what learners have saved",
                          tomlString(courseIdOfFolder(absolutePath(folder))))};
    printLine(note.text());
}

uint64_t unguessableBits() {
    std::random_device source;
    return std::uniform_int_distribution<uint64_t>()(source);
}

}  // namespace

int checkLessons(const std::optional<std::string>& folder) {
    const std::string name = folder.value_or("lessons");
    const SortedCourseFiles files =
        folder ? sortCourseFiles(readCourseFolderWithStrays(name), name) : builtInCourseFolder();
    speakFor(languagesOfCourse(files));
    const LoadedCourse loaded =
        loadSortedCourse(files, name, folder ? pictureOpenerFor(name) : PictureOpener(Image::checked));
    if (std::all_of(files.own.begin(), files.own.end(),
                    [](const NamedFile& file) { return isCourseKeysFile(file.name); }))
        throw InputError(loaded.problems.back());
    CodeChecker checker(makeProcessWorker());
    const auto checkCode = [&](const Submission& submission) {
        for (checker.check(submission); checker.busy(); checker.poll())
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        return *checker.report();
    };
    const std::vector<Problem> problems = lintCourse(loaded, files.own, {hasGlyph, checkCode});
    const std::vector<Problem> warnings = courseWarnings(loaded, files.own, {hasGlyph});
    for (const Problem& problem : problems) printLine(problem.text());
    for (const Problem& warning : warnings) printLine(warning.warningText());
    if (problems.empty() && !loaded.givesId) noteMissingId(name);
    if (!warnings.empty()) printLine(trn("{} warning.", "{} warnings.", warnings.size()));
    if (!problems.empty()) {
        printLine(trn("{} fault found.", "{} faults found.", problems.size()));
        return kExitFaults;
    }
    const std::vector<Page>& pages = loaded.course.pages;
    const auto tasks =
        std::count_if(pages.begin(), pages.end(), [](const Page& page) { return page.task.has_value(); });
    printLine(trn("{} page, {} with a task: no faults.", "{} pages, {} with a task: no faults.", pages.size(), tasks));
    return 0;
}

int newLesson(const std::string& folder) {
    if (pathKind(folder) == PathKind::File) throw InputError({folder, 0, tr("this is a file; name a new folder")});
    makeFolders(folder);
    for (const FolderEntry& entry : listFolder(folder)) {
        if (isCourseFile(entry.name))
            throw InputError({folder, 0, tr("this folder already holds {}; name a new one", inQuotes(entry.name))});
    }
    for (const NamedFile& file : exampleCourse(unguessableBits())) writeFile(folder + "/" + file.name, file.bytes);
    const std::string word = shellPath(indexOfName(folder, kCommandNames) ? "./" + folder : folder);
    printLine(tr("Wrote an example course in {}", oneLine(folder)));
    printLine(fmt::format("  hitbox {}                {}", word, tr("opens it, and reloads when you save")));
    printLine(fmt::format("  hitbox check-lessons {}  {}", word, tr("checks it")));
    return 0;
}

}  // namespace hitbox
