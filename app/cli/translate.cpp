#include "base/language_tag.h"
#include "base/translation_file.h"
#include "cli/commands.h"
#include "cli/language_option.h"
#include "course/course_file.h"
#include "course/course_translation.h"
#include "platform/files.h"
#include "ui/shell/course_folder.h"

namespace hitbox {

int translateCourse(const std::string& folder, const std::string& language) {
    const SortedCourseFiles files = sortCourseFiles(readCourseFolderWithStrays(folder), folder);
    speakFor(languagesOfCourse(files));
    const std::string tag = languageTag(language);
    if (tag.empty()) throw InputError(tr("{} is no language's tag, as es and pt-BR are", inQuotes(language)));
    const LoadedCourse loaded = loadSortedCourse(files, absolutePath(folder), pictureOpenerFor(folder));
    if (!loaded.problems.empty()) throw InputError(loaded.problems.front());
    if (tag == loaded.course.languages.written())
        throw InputError({folder, 0, tr("the course is in {} already; if not, set language in course.toml", tag)});

    const CourseTranslation* known = loaded.course.languages.translationInto(tag);
    const std::string path = known ? known->file->name : folder + "/" + replaced(tag, "-", "_") + ".po";
    // A file that cannot be read stops the command, and is never written over.
    const std::shared_ptr<const Translation> earlier =
        pathKind(path) == PathKind::File ? readTranslation(readFile(path)) : nullptr;
    const std::vector<TranslationEntry> entries = entriesToTranslate(loaded.course, tag, earlier.get());
    const std::string text = writePo(entries);
    if (text.size() > kMaxFileBytes)
        throw InputError({path, 0, tr("this would be over the limit of 1 MB; divide the course")});
    writeFile(path, text);

    size_t passages = 0;
    size_t done = 0;
    for (const TranslationEntry& entry : std::span(entries).subspan(1)) {
        passages += entry.obsolete ? 0 : 1;
        done += entry.isUsable() ? 1 : 0;
    }
    printOut(trn("Wrote {1}: {0} passage, {2} translated.", "Wrote {1}: {0} passages, {2} translated.", passages,
                 oneLine(path), done) +
             '\n');
    return 0;
}

}  // namespace hitbox
