#include "authoring/page_templates.h"

#include <random>

#include "authoring/front_matter.h"
#include "authoring/page_order.h"
#include "base/text.h"
#include "course/course_file.h"
#include "course/route.h"

namespace hitbox {
namespace {

constexpr const char* kNewCourseName = "my-lessons";

Manuscript builtInManuscript() {
    std::vector<Problem> none;
    SortedCourseFiles files = builtInCourseFolder();
    // They would fall out of step with the first page that was changed.
    files.translations.clear();
    return manuscriptOf({kNewCourseName, std::move(files), Image::trusted}, WhichPictures::Named, none);
}

/// A page of the newest format, with the usual speakers, as this course needs it.
std::string fittedTo(const Manuscript& manuscript, std::string page) {
    const std::string& keys = manuscript.textOf(kCourseKeysPath);
    const Cast usual;
    for (const auto& [key, name] : {std::pair("mentor", usual.mentor), std::pair("learner", usual.learner)}) {
        if (const std::string own = keysText(keys, key); !own.empty())
            page = replaced(page, fmt::format("\n{}:", name), fmt::format("\n{}:", own));
    }
    FrontMatter front(std::move(page));
    const std::string newest = std::to_string(kLessonFormat);
    if (FrontMatter("+++\n" + keys + "\n+++\n").valueOf("", "format") != newest) front.set("", "format", newest);
    return front.page();
}

std::string newCourseKeys(uint64_t uniqueBits) {
    for (NamedFile& file : exampleCourse(uniqueBits)) {
        if (isCourseKeysFile(file.name)) return std::move(file.bytes);
    }
    return "";
}

}  // namespace

std::string addFromTemplate(Manuscript& manuscript, const std::string& after, const PageTemplate& kind) {
    const std::span<const EmbeddedFile> files = pageTemplateFiles();
    const std::string name = std::string(kind.id) + ".md";
    const auto file =
        std::find_if(files.begin(), files.end(), [&](const EmbeddedFile& each) { return each.name == name; });
    return insertPage(manuscript, after, fittedTo(manuscript, std::string(file->bytes)));
}

std::string addBuiltInPages(Manuscript& manuscript, const std::string& after, const std::vector<std::string>& paths) {
    const Manuscript builtIn = builtInManuscript();
    std::string last = after;
    for (const std::string& path : paths) {
        const std::string& page = builtIn.textOf(path);
        last = insertPage(manuscript, last, fittedTo(manuscript, page));
        for (const auto& picture : builtIn.pictures) {
            if (page.find(picture.first) != std::string::npos) manuscript.pictures.insert(picture);
        }
    }
    return last;
}

std::vector<BuiltInPage> builtInPagesToCopy() {
    const Course course = builtInCourse();
    std::vector<BuiltInPage> pages;
    for (const size_t index : routeOrder(course)) {
        const Page& page = course.pages[index];
        pages.push_back({leafOf(page.file), page.title, page.chapter});
    }
    return pages;
}

Manuscript newManuscript(const std::string& title, uint64_t uniqueBits) {
    const std::string words = asFileName(title);
    Manuscript manuscript{words.empty() ? kNewCourseName : words};
    const std::string keys = newCourseKeys(uniqueBits);
    const std::string given = oneLine(trimmed(title));
    manuscript.write(kCourseKeysPath,
                     given.empty() ? keys : replaced(keys, tomlString(keysText(keys, "title")), tomlString(given)));
    addFromTemplate(manuscript, "", kPageTemplates.front());
    return manuscript;
}

Manuscript exampleManuscript(uint64_t uniqueBits) {
    std::vector<Problem> none;
    return manuscriptOf({kNewCourseName, {exampleCourse(uniqueBits)}}, WhichPictures::All, none);
}

Manuscript copyOfBuiltInPages(const std::vector<std::string>& paths, uint64_t uniqueBits) {
    Manuscript builtIn = builtInManuscript();
    if (paths.size() == builtIn.pages().size()) {
        builtIn.write(kCourseKeysPath, newCourseKeys(uniqueBits));
        return builtIn;
    }
    Manuscript copy{kNewCourseName};
    copy.write(kCourseKeysPath, newCourseKeys(uniqueBits));
    addBuiltInPages(copy, "", paths);

    // The page that began a chapter may have been left out.
    std::map<std::string, std::string> chapters;
    for (BuiltInPage& page : builtInPagesToCopy()) chapters[page.path] = std::move(page.chapter);
    const std::vector<std::string> copied = copy.pages();
    for (size_t index = 0; index < copied.size(); ++index) {
        const std::string& chapter = chapters[paths[index]];
        if (index > 0 && chapter == chapters[paths[index - 1]]) continue;
        FrontMatter front(copy.textOf(copied[index]));
        front.set("", "chapter", tomlString(chapter));
        copy.write(copied[index], front.page());
    }
    return copy;
}

uint64_t unguessableBits() {
    std::random_device source;
    return std::uniform_int_distribution<uint64_t>()(source);
}

}  // namespace hitbox
