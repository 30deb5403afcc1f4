#include "authoring/manuscript.h"

#include <climits>

#include "authoring/front_matter.h"
#include "base/message.h"
#include "base/text.h"
#include "base/unicode.h"
#include "course/course_file.h"

namespace hitbox {
namespace {

/// Tells the pictures whose names occur in a course, by the same rule as cmake/pack_page.py.
class PictureMentions {
public:
    explicit PictureMentions(const Manuscript& manuscript) {
        for (const auto& [path, file] : manuscript.texts) {
            for (const std::string_view line : split(file.text(), '\n')) {
                if (lowerCase(line).find("png") == std::string::npos) continue;
                lines_ += comparable(line) + '\n' + comparable(percentDecoded(replaced(line, "&amp;", "&"))) + '\n';
            }
        }
    }

    bool has(const std::string& path) const { return lines_.find(comparable(leafOf(path))) != std::string::npos; }

private:
    static std::string comparable(std::string_view text) { return replaced(caseFolded(oneLine(text)), "\\", ""); }

    std::string lines_;
};

}  // namespace

const PageHeading& SharedText::heading() const {
    if (!shared_->heading) {
        const FrontMatter front(text());
        shared_->heading = {front.number(), front.textOf("", "title"), front.textOf("", "id")};
    }
    return *shared_->heading;
}

const std::string& Manuscript::textOf(const std::string& path) const {
    static const std::string kNothing;
    const auto found = texts.find(path);
    return found == texts.end() ? kNothing : found->second.text();
}

std::string Manuscript::title() const {
    const std::string given = keysText(textOf(kCourseKeysPath), "title");
    return oneLine(trimmed(given).empty() ? name : given);
}

std::vector<std::string> Manuscript::pages() const {
    std::vector<std::pair<int, std::string>> numbered;
    for (const auto& [path, file] : texts) {
        if (isPagePath(path)) numbered.emplace_back(file.heading().number.value_or(INT_MAX), path);
    }
    std::sort(numbered.begin(), numbered.end());
    std::vector<std::string> paths;
    paths.reserve(numbered.size());
    for (auto& [number, path] : numbered) paths.push_back(std::move(path));
    return paths;
}

bool isPagePath(std::string_view path) {
    return lowerCase(path).ends_with(".md");
}

Manuscript manuscriptOf(const CourseSource& source, WhichPictures which, std::vector<Problem>& troubles) {
    const std::string name = oneLine(leafOf(source.name));
    const bool namesFolder = name.find_first_not_of("./ ") != std::string::npos;
    Manuscript manuscript{namesFolder ? name : "lessons", {{kCourseKeysPath, SharedText()}}};
    const auto noting = [&](const auto& read) {
        try {
            read();
        } catch (const InputError& error) {
            troubles.push_back(error.problem());
        }
    };
    for (const NamedFile& file : source.files.own) {
        const std::string path = isCourseKeysFile(file.name) ? kCourseKeysPath : oneLine(leafOf(file.name));
        noting([&] { manuscript.write(path, decodeText(file)); });
    }
    for (const NamedFile& file : source.files.translations)
        noting([&] { manuscript.write(oneLine(leafOf(file.name)), decodeText(file)); });
    const size_t pages = manuscript.pages().size();
    if (pages > kMaxPages) throw InputError(tooManyPages(source.name));
    if (pages == 0 && !troubles.empty()) throw InputError(troubles.front());
    if (pages == 0) throw InputError({source.name, 0, tr("there are no pages (.md files) here")});
    troubles.insert(troubles.end(), source.files.passedOver.begin(), source.files.passedOver.end());

    const PictureMentions mentions(manuscript);
    for (const CoursePicture& picture : source.files.pictures) {
        if (which == WhichPictures::All || mentions.has(picture.path))
            noting([&] { manuscript.pictures.emplace(oneLine(picture.path), source.open(picture.file)); });
    }
    return manuscript;
}

std::vector<NamedFile> filesOf(const Manuscript& manuscript, WhichPictures which) {
    std::vector<NamedFile> files;
    files.reserve(manuscript.texts.size() + manuscript.pictures.size());
    for (const auto& [path, file] : manuscript.texts) files.push_back({path, file.text()});
    const PictureMentions mentions(manuscript);
    for (const auto& [path, image] : manuscript.pictures) {
        if (which == WhichPictures::All || mentions.has(path))
            files.push_back({manuscript.name + "/" + path, image.bytes()});
    }
    return files;
}

std::string asFileName(std::string_view title) {
    constexpr size_t kMostLetters = 40;
    const std::string folded = caseFolded(title);
    std::string name;
    for (size_t at = 0; at < folded.size();) {
        const char32_t letter = nextCodePoint(folded, at);
        if (classOf(letter) <= CharacterClass::Accent || (letter >= U'0' && letter <= U'9')) {
            appendUtf8(name, letter);
        } else if (!name.empty() && name.back() != '-') {
            name += '-';
        }
    }
    name = std::string(firstCodePoints(name, kMostLetters));
    if (name.ends_with('-')) name.pop_back();
    return name;
}

}  // namespace hitbox
