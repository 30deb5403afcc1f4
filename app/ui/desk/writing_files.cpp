#include "ui/desk/writing_files.h"

#include "authoring/course_bundle.h"
#include "authoring/page_order.h"
#include "base/unicode.h"
#include "platform/files.h"

namespace hitbox {
namespace {

std::vector<NamedFile> contentsForWriting(const OfferedFiles& offered) {
    std::vector<NamedFile> files = offered.contents;
    for (const std::string& path : offered.paths) {
        const bool bundle = mayBeBundle(path);
        if (pathKind(path) != PathKind::File || (!bundle && !isCourseFile(path) && !hasImageEnding(path))) continue;
        files.push_back({leafOf(path), readFile(path, bundle ? kMaxBundleBytes : kMaxImageBytes).bytes});
    }
    return files;
}

}  // namespace

WritingFiles sortWritingFiles(const OfferedFiles& offered) {
    std::vector<NamedFile> files = contentsForWriting(offered);
    std::stable_sort(files.begin(), files.end(),
                     [](const NamedFile& a, const NamedFile& b) { return a.name < b.name; });
    const auto folder = std::find_if(files.begin(), files.end(),
                                     [](const NamedFile& file) { return file.name.find('/') != std::string::npos; });
    const bool hasKeys =
        std::any_of(files.begin(), files.end(), [](const NamedFile& file) { return isCourseKeysFile(file.name); });
    const bool hasText =
        std::any_of(files.begin(), files.end(), [](const NamedFile& file) { return isCourseFile(file.name); });
    WritingFiles sorted;
    if (hasKeys || (hasText && folder != files.end())) {
        const std::string name = folder == files.end() ? "lessons" : folder->name.substr(0, folder->name.find('/'));
        sorted.course = {name, sortCourseFiles(std::move(files), name)};
        return sorted;
    }
    for (NamedFile& file : files) {
        if (mayBeBundle(file.name)) {
            sorted.bundle = std::move(file);
        } else if (isCourseFile(file.name)) {
            sorted.pages.push_back(std::move(file));
        } else if (hasImageEnding(file.name)) {
            sorted.pictures.push_back(std::move(file));
        }
    }
    return sorted;
}

void startWritingFrom(const CourseSource& source, WhichPictures which, Writing& writing, Shell& shell) {
    constexpr size_t kMostTold = 4;
    std::vector<Problem> troubles;
    Manuscript manuscript = manuscriptOf(source, which, troubles);
    if (writing.isOpen()) shell.notify(tr("The course that you had is kept, under Course."));
    writing.start(std::move(manuscript));
    for (const Problem& trouble : std::span(troubles).first(std::min(troubles.size(), kMostTold)))
        shell.complain(tr("Left out of this copy: {}", trouble.text()));
    if (troubles.size() > kMostTold) shell.complain(trn("And {} more.", "And {} more.", troubles.size() - kMostTold));
}

void addPageFiles(const std::vector<NamedFile>& pages, Writing& writing) {
    writing.change([&](Manuscript& manuscript) {
        std::string last = writing.path();
        for (const NamedFile& page : pages) last = insertPage(manuscript, last, decodeText(page));
        return last;
    });
}

}  // namespace hitbox
