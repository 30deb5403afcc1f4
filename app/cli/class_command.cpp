#include "cli/class_command.h"

#include <thread>

#include "classroom/class_tables.h"
#include "classroom/feedback.h"
#include "cli/check_progress.h"
#include "cli/handed_in.h"
#include "course/course_file.h"
#include "platform/files.h"
#include "platform/worker/process_worker.h"
#include "ui/shell/course_folder.h"

namespace hitbox {
namespace {

ClassWork classNamed(const std::vector<std::string>& paths) {
    for (const std::string& path : paths) {
        if (pathKind(path) == PathKind::Missing) throw InputError({path, 0, tr("there is no such file or folder")});
    }
    std::vector<WorkFile> files = filesHandedIn(paths);
    for (WorkFile& file : files) file.singledOut = false;
    ClassWork work = readClass(std::move(files));
    if (!work.hasAnything()) throw InputError({paths.front(), 0, tr(kNoClassWork)});
    return work;
}

Course courseAt(const std::string& path) {
    const CourseSource source = readCourseAt(path);
    LoadedCourse loaded = loadSortedCourse(source.files, absolutePath(source.name), source.open);
    if (!loaded.problems.empty()) throw InputError(loaded.problems.front());
    return std::move(loaded.course);
}

/// The built-in one, unless the class has worked only in another. Of that, just the id is known.
Course courseOfClass(const ClassWork& work) {
    Course course = builtInCourse();
    const std::string other = otherCourseOf(work, course.id);
    if (other.empty()) return course;
    printError(tr("this class's progress is in the course {}; name its folder with --course to see its pages",
                  inQuotes(other)));
    return {.id = other, .title = other};
}

void checkToTheEnd(Homework& homework) {
    CheckProgress progress(homework.total());
    for (homework.start(checkingWorkers(), [] { return makeProcessWorker(); }); homework.running();) {
        if (homework.poll()) {
            progress.clear();
            continue;
        }
        progress.show(homework.checked());
        std::this_thread::sleep_for(std::chrono::microseconds(500));
    }
    progress.clear();
}

}  // namespace

int reportOnClass(const ClassArguments& arguments) {
    const CodeTask* task = arguments.task ? &requireCodeTask(*arguments.task) : nullptr;
    const std::string sheets = lowerCase(arguments.feedback.value_or(""));
    if (arguments.feedback && !sheets.ends_with(".html") && !sheets.ends_with(".htm"))
        throw InputError({*arguments.feedback, 0, tr("feedback sheets are written as .html")});
    const ClassWork work = classNamed(arguments.paths);
    const Course course = arguments.course ? courseAt(*arguments.course) : courseOfClass(work);
    const ClassStanding standing = standingOf(work, course);

    std::optional<Homework> homework;
    if (arguments.check || arguments.task || arguments.feedback) checkToTheEnd(homework.emplace(work, course, task));
    const ClassFindings findings{work, course, standing, homework ? &*homework : nullptr};
    if (arguments.json) {
        printOut(classJson(findings));
    } else if (arguments.csv) {
        printOut(classCsv(findings, arguments.semicolons ? CsvSeparator::Semicolon : CsvSeparator::Comma));
    } else {
        printOut(classText(findings));
    }
    if (arguments.feedback) {
        writeFile(*arguments.feedback, feedbackSheets(work.learners, course, *homework));
        if (!arguments.json && !arguments.csv) printOut('\n' + tr("Wrote {}", oneLine(*arguments.feedback)) + '\n');
    }

    bool allRead = true;
    for (const Learner& learner : work.learners) {
        for (const Problem& problem : learner.problems) printError(problem.text());
        allRead = allRead && learner.problems.empty();
    }
    return allRead ? 0 : kExitFaults;
}

}  // namespace hitbox
