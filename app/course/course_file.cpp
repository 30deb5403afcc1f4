#include "course/course_file.h"

#include <fmt/core.h>

#include <map>

#include "base/text.h"
#include "base/unicode.h"
#include "course/built_in.h"
#include "course/page_file.h"

namespace hitbox {
namespace {

std::string leafOf(std::string_view path) {
    while (path.size() > 1 && path.back() == '/') path.remove_suffix(1);
    return std::string(path.substr(path.rfind('/') + 1));
}

void readCourseKeys(const NamedFile& file, Course& course) {
    const TomlField table = TomlField::parse(decodeText(file), file.name);
    table.checkFormat(kLessonFormat);
    table.allowOnly({"format", "id", "title", "language", "mentor", "learner"});
    course.language = table.textOr("language", course.language);
    course.id = table.textOr("id", course.id);
    course.title = oneLine(table.textOr("title", course.title));
    course.cast = {oneLine(table.textOr("mentor", course.cast.mentor)),
                   oneLine(table.textOr("learner", course.cast.learner))};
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
                {page.file, page.numberLine,
                 fmt::format("the id {} is taken by {}", inQuotes(page.id), owner.first->second)});
    }
}

void linkPages(LoadedCourse& loaded, bool allPagesRead) {
    std::vector<Page>& pages = loaded.course.pages;
    for (size_t index = 0; index < pages.size(); ++index) {
        Page& page = pages[index];
        if (index > 0 && pages[index - 1].number == page.number) {
            loaded.problems.push_back(
                {page.file, page.numberLine, fmt::format("page {} is also {}", page.number, pages[index - 1].file)});
        }
        if (index > 0 && page.chapter.empty()) page.chapter = pages[index - 1].chapter;
        for (const Exit& exit : page.exits) {
            // A page that failed to read may be the missing one.
            if (allPagesRead && exit.page && !loaded.course.indexOfNumber(*exit.page)) {
                loaded.problems.push_back(
                    {page.file, exit.line, fmt::format("dead GOTO: there is no page {}", *exit.page)});
            }
        }
        if (std::all_of(page.exits.begin(), page.exits.end(),
                        [](const Exit& exit) { return !exit.ifBadge.empty() || !exit.unlessBadge.empty(); })) {
            page.exits.push_back({index + 1 < pages.size() ? std::optional(pages[index + 1].number) : std::nullopt});
        }
    }
}

}  // namespace

bool isCourseFile(std::string_view name) {
    const std::string leaf = lowerCase(leafOf(name));
    return leaf == "course.toml" || (leaf.ends_with(".md") && leaf != "readme.md" && leaf[0] != '.');
}

LoadedCourse loadCourse(const std::vector<NamedFile>& files, const std::string& name) {
    LoadedCourse loaded{{"folder:" + oneLine(leafOf(name)), oneLine(leafOf(name))}};
    std::vector<const NamedFile*> pageFiles;
    const auto noting = [&](const auto& read) {
        try {
            read();
        } catch (const InputError& error) {
            loaded.problems.push_back(error.problem());
        }
    };
    for (const NamedFile& file : files) {
        if (lowerCase(leafOf(file.name)) == "course.toml") {
            noting([&] { readCourseKeys(file, loaded.course); });
        } else if (isCourseFile(file.name)) {
            pageFiles.push_back(&file);
        }
    }
    if (pageFiles.empty() || pageFiles.size() > kMaxPages) {
        loaded.problems.push_back({name, 0,
                                   pageFiles.empty()
                                       ? "there are no pages (.md files) here; 'hitbox new-lesson DIR' starts a course"
                                       : fmt::format("a course may have {} pages at most", kMaxPages)});
        return loaded;
    }
    std::vector<Page>& pages = loaded.course.pages;
    pages.reserve(pageFiles.size());
    for (const NamedFile* file : pageFiles) noting([&] { pages.push_back(readPage(*file, loaded.course.cast)); });
    std::stable_sort(pages.begin(), pages.end(), [](const Page& a, const Page& b) { return a.number < b.number; });
    assignIds(loaded);
    linkPages(loaded, pages.size() == pageFiles.size());
    return loaded;
}

Course builtInCourse() {
    LoadedCourse loaded = loadCourse(asNamedFiles(builtInCourseFiles()), "lessons");
    if (!loaded.problems.empty()) throw InputError(loaded.problems.front());
    return std::move(loaded.course);
}

}  // namespace hitbox
