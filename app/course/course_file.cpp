#include "course/course_file.h"

#include <fmt/core.h>

#include <map>
#include <set>

#include "base/message.h"
#include "base/text.h"
#include "base/typography.h"
#include "base/unicode.h"
#include "course/built_in.h"
#include "course/page_file.h"
#include "image/art.h"

namespace hitbox {
namespace {

void readCourseKeys(const NamedFile& file, PictureFolder& pictures, LoadedCourse& loaded) {
    Course& course = loaded.course;
    const TomlField table = TomlField::parse(decodeText(file), file.name);
    table.checkFormat(kLessonFormat);
    table.allowOnly({"format", "id", "title", "language", "mentor", "learner", "mentor_picture", "learner_picture"});
    if (const TomlField* format = table.find("format")) course.format = format->integer(1, kLessonFormat);
    course.language = table.textOr("language", course.language);
    course.id = table.textOr("id", course.id);
    loaded.givesId = table.find("id") != nullptr;
    course.title = withBreakableSpaces(oneLine(table.textOr("title", course.title)));
    course.cast = {oneLine(table.textOr("mentor", course.cast.mentor)),
                   oneLine(table.textOr("learner", course.cast.learner))};
    if (const TomlField* path = table.find("mentor_picture")) course.cast.mentorPortrait = pictures.find(*path);
    if (const TomlField* path = table.find("learner_picture")) course.cast.learnerPortrait = pictures.find(*path);
}

/// A speaker who has been given another name is somebody else, and does not get the face.
void lendPortraits(Cast& cast) {
    if (!cast.mentorPortrait && cast.mentor == Cast{}.mentor) cast.mentorPortrait = builtInImage("balthazar");
    if (!cast.learnerPortrait && cast.learner == Cast{}.learner) cast.learnerPortrait = builtInImage("learner");
}

/// A page's default id is its file's name less the number in front, or with it where that would not be unique.
void assignIds(LoadedCourse& loaded) {
    const auto stem = [](const Page& page, bool whole) {
        const std::string leaf = leafOf(page.file);
        const std::string name = oneLine(leaf.substr(0, leaf.rfind('.')));
        const size_t start = name.find_first_not_of("0123456789-_. ");
        return whole || start == std::string::npos ? name : name.substr(start);
    };
    std::map<std::string, int> uses;
    for (const Page& page : loaded.course.pages) ++uses[stem(page, false)];
    std::map<std::string, std::string> owners;
    for (Page& page : loaded.course.pages) {
        if (page.id.empty()) page.id = stem(page, uses[stem(page, false)] > 1);
        const auto owner = owners.try_emplace(page.id, page.file);
        if (!owner.second)
            loaded.problems.push_back(
                {page.file, page.numberLine, tr("the id {} is taken by {}", inQuotes(page.id), owner.first->second)});
    }
}

/// Progress keeps a badge as its page spells it, so it is a GOTO's spelling that gives way.
void matchBadges(std::vector<Page>& pages) {
    std::set<std::string> awarded;
    std::map<std::string, std::string> spellings;
    for (const Page& page : pages) {
        if (page.badge.empty()) continue;
        awarded.insert(page.badge);
        spellings.try_emplace(comparableName(page.badge), page.badge);
    }
    const auto respell = [&](std::string& badge) {
        if (badge.empty() || awarded.count(badge) != 0) return;
        if (const auto found = spellings.find(comparableName(badge)); found != spellings.end()) badge = found->second;
    };
    for (Page& page : pages) {
        for (Exit& exit : page.exits) {
            respell(exit.ifBadge);
            respell(exit.unlessBadge);
        }
    }
}

void sharePlaceWithTwin(const Page& page) {
    if (!page.inPython) return;
    page.inPython->id = page.id;
    page.inPython->part = page.part;
    page.inPython->chapter = page.chapter;
    page.inPython->exits = page.exits;
}

Problem noPages(const std::string& folder, const std::vector<Problem>& passedOver) {
    const std::string advice =
        passedOver.empty() ? tr("'hitbox new-lesson DIR' starts a course") : passedOver.front().text();
    return {folder, 0, withAdvice(tr("there are no pages (.md files) here"), advice)};
}

void linkPages(LoadedCourse& loaded, bool allPagesRead) {
    std::vector<Page>& pages = loaded.course.pages;
    for (size_t index = 0; index < pages.size(); ++index) {
        Page& page = pages[index];
        if (index > 0 && pages[index - 1].number == page.number) {
            loaded.problems.push_back(
                {page.file, page.numberLine, tr("page {} is also {}", page.number, pages[index - 1].file)});
        }
        if (index > 0 && page.part.empty()) page.part = pages[index - 1].part;
        if (index > 0 && page.chapter.empty() && page.part == pages[index - 1].part)
            page.chapter = pages[index - 1].chapter;
        for (const Exit& exit : page.exits) {
            // A page that failed to read may be the missing one.
            if (allPagesRead && exit.page && !loaded.course.indexOfNumber(*exit.page)) {
                loaded.problems.push_back({page.file, exit.line, tr("dead GOTO: there is no page {}", *exit.page)});
            }
        }
        if (std::all_of(page.exits.begin(), page.exits.end(),
                        [](const Exit& exit) { return !exit.ifBadge.empty() || !exit.unlessBadge.empty(); })) {
            page.exits.push_back({index + 1 < pages.size() ? std::optional(pages[index + 1].number) : std::nullopt});
        }
    }
}

}  // namespace

std::string courseIdOfFolder(const std::string& folder) {
    return "folder:" + oneLine(leafOf(folder));
}

Problem tooManyPages(const std::string& folder) {
    return {folder, 0, trn("a course may have {} page at most", "a course may have {} pages at most", kMaxPages)};
}

LoadedCourse loadSortedCourse(const SortedCourseFiles& files, const std::string& name, const PictureOpener& open,
                              const PageLender& lend) {
    LoadedCourse loaded{{courseIdOfFolder(name), oneLine(leafOf(name))}};
    loaded.warnings = files.passedOver;
    loaded.course.languages = languagesOfCourse(files);
    PictureFolder pictures(files.pictures, open);
    std::vector<const NamedFile*> pageFiles;
    const auto noting = [&](const auto& read) {
        try {
            read();
        } catch (const InputError& error) {
            loaded.problems.push_back(error.problem());
        }
    };
    for (const NamedFile& file : files.own) {
        if (isCourseKeysFile(file.name)) {
            noting([&] { readCourseKeys(file, pictures, loaded); });
        } else if (isCourseFile(file.name)) {
            pageFiles.push_back(&file);
        }
    }
    if (pageFiles.empty() || pageFiles.size() > kMaxPages) {
        loaded.problems.push_back(pageFiles.empty() ? noPages(name, loaded.warnings) : tooManyPages(name));
        return loaded;
    }
    std::vector<Page>& pages = loaded.course.pages;
    pages.reserve(pageFiles.size());
    for (const NamedFile* file : pageFiles)
        noting([&] {
            pages.push_back(lend ? lend(*file) : readPage(*file, loaded.course.cast, loaded.course.format, pictures));
        });
    std::stable_sort(pages.begin(), pages.end(), [](const Page& a, const Page& b) { return a.number < b.number; });
    for (const Page& page : pages)
        loaded.warnings.insert(loaded.warnings.end(), page.dialogue.warnings.begin(), page.dialogue.warnings.end());
    lendPortraits(loaded.course.cast);
    assignIds(loaded);
    matchBadges(pages);
    linkPages(loaded, pages.size() == pageFiles.size());
    for (const Page& page : pages) sharePlaceWithTwin(page);
    return loaded;
}

LoadedCourse loadCourse(const std::vector<NamedFile>& files, const std::string& folder) {
    SortedCourseFiles sorted = sortCourseFiles(files, folder);
    sorted.own = files;
    sorted.passedOver.clear();
    return loadSortedCourse(sorted, folder, Image::checked);
}

SortedCourseFiles builtInCourseFolder() {
    SortedCourseFiles files{asNamedFiles(builtInCourseFiles())};
    files.translations = asNamedFiles(builtInCourseTranslationFiles());
    for (NamedFile& file : asNamedFiles(builtInImageFiles())) files.pictures.push_back({file.name, std::move(file)});
    return files;
}

Course builtInCourse() {
    // Decoding its pictures now would slow every start.
    LoadedCourse loaded = loadSortedCourse(builtInCourseFolder(), "lessons", Image::trusted);
    if (!loaded.problems.empty()) throw InputError(loaded.problems.front());
    return std::move(loaded.course);
}

std::vector<NamedFile> exampleCourse(uint64_t uniqueBits) {
    std::vector<NamedFile> files = asNamedFiles(exampleCourseFiles());
    for (NamedFile& file : files) {
        if (!isCourseKeysFile(file.name)) continue;
        file.bytes += fmt::format("\n# {}\nid = \"course-{:016x}\"\n",
                                  tr("Learners' progress is kept under this id. Leave it as it is, but give another to "
                                     "a copy that is a new course."),
                                  uniqueBits);
    }
    return files;
}

}  // namespace hitbox
