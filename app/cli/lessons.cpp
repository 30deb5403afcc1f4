#include <fmt/core.h>

#include <chrono>
#include <thread>

#include "authoring/course_bundle.h"
#include "authoring/page_templates.h"
#include "base/message.h"
#include "base/shell_word.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/language_option.h"
#include "course/lint.h"
#include "platform/built_page.h"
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

struct CheckedLessons {
    LoadedCourse loaded;
    std::vector<Problem> faults;
    std::vector<Problem> warnings;
};

CheckedLessons checkSource(const CourseSource& source) {
    const std::vector<NamedFile>& own = source.files.own;
    speakFor(languagesOfCourse(source.files));
    CheckedLessons checked{loadSortedCourse(source.files, source.name, source.open)};
    if (std::all_of(own.begin(), own.end(), [](const NamedFile& file) { return isCourseKeysFile(file.name); }))
        throw InputError(checked.loaded.problems.back());
    CodeChecker checker(makeProcessWorker());
    const auto checkCode = [&](const Submission& submission) {
        for (checker.check(submission); checker.busy(); checker.poll())
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        return *checker.report();
    };
    checked.faults = lintCourse(checked.loaded, own, {hasGlyph, checkCode});
    checked.warnings = courseWarnings(checked.loaded, own, {hasGlyph});
    return checked;
}

NamedFile pageToPackInto(const std::optional<std::string>& given) {
    const std::optional<std::string> path = given ? given : findBuiltPage(kBuiltPageName);
    if (!path) {
        throw InputError(
            tr("a course goes into a copy of Hitbox's web page, hitbox.html, which is not beside this "
               "program; name it with --page-file, or make it with ./run web"));
    }
    return readFile(*path, kMaxBundleBytes);
}

}  // namespace

int checkLessons(const std::optional<std::string>& folder) {
    const CourseSource source = folder ? readCourseAt(*folder) : CourseSource{"lessons", builtInCourseFolder()};
    const auto [loaded, problems, warnings] = checkSource(source);
    for (const Problem& problem : problems) printLine(problem.text());
    for (const Problem& warning : warnings) printLine(warning.warningText());
    if (problems.empty() && !loaded.givesId) noteMissingId(source.name);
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

int packLessons(const PackArguments& arguments) {
    const std::string& output = arguments.output;
    if (!mayBeBundle(output)) throw InputError({output, 0, tr("a course is packed as .zip or .html")});
    const bool asZip = lowerCase(output).ends_with(".zip");
    if (asZip && arguments.pageFile) throw InputError(tr("--page-file is only for a course that is packed as .html"));
    const bool isFolder = pathKind(arguments.input) == PathKind::Folder;
    const CourseSource source = readCourseAt(isFolder ? absolutePath(arguments.input) : arguments.input);
    std::vector<Problem> leftOut;
    const Manuscript manuscript = manuscriptOf(source, isFolder ? WhichPictures::Named : WhichPictures::All, leftOut);
    const std::string bytes =
        asZip ? courseAsZip(manuscript) : courseAsWebPage(manuscript, pageToPackInto(arguments.pageFile));
    // A zip may be work in progress, but a web page is for a class.
    if (const std::vector<Problem> faults = asZip ? std::vector<Problem>() : checkSource(source).faults;
        !faults.empty()) {
        for (const Problem& fault : faults) printLine(fault.text());
        printLine(
            trn("{} fault found, so nothing was written.", "{} faults found, so nothing was written.", faults.size()));
        return kExitFaults;
    }
    for (const Problem& problem : leftOut) printError(tr("Left out of this copy: {}", problem.text()));
    writeFile(output, bytes);
    printLine(tr("Wrote {}", oneLine(output)));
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
