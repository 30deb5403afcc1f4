#include "course/file_rule.h"

#include <fnmatch.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/message.h"
#include "base/text.h"
#include "base/typography.h"
#include "base/unicode.h"
#include "course/built_in.h"

namespace hitbox {
namespace {

constexpr std::string_view kKeysFileName = "course.toml";
constexpr std::array<std::string_view, 5> kMarkdownEndings{".md", ".markdown", ".mdown", ".mkd", ".mdx"};
/// What editors add to a name that already has its ending.
constexpr std::array<std::string_view, 5> kAddedEndings{".txt", ".rtf", ".doc", ".docx", ".odt"};

std::string_view endingOf(std::string_view leaf) {
    return leaf.substr(std::min(leaf.rfind('.'), leaf.size()));
}

std::string withoutEnding(const std::string& leaf) {
    return leaf.substr(0, leaf.rfind('.'));
}

/// "3.md.txt" or "course.toml.rtf".
bool hasAddedEnding(const std::string& leaf) {
    return indexOfName(endingOf(leaf), kAddedEndings) && isCourseFile(withoutEnding(leaf));
}

bool startsWithFrontMatter(const NamedFile& file) {
    std::string text = file.bytes;
    try {
        text = decodeText(file);
    } catch (const InputError&) {
        // The first line of a page is the same in every 8-bit encoding.
    }
    constexpr size_t kEnoughBytes = 200;
    return trimmed(withPlainPunctuation(text.substr(0, kEnoughBytes))).starts_with("+++");
}

/// A dropped folder's files start with its name, and a packed course's have no folder at all.
std::string pathWithin(const std::string& path, const std::string& folder) {
    const std::string prefix = folder.ends_with('/') ? folder : folder + "/";
    return path.substr(path.starts_with(prefix) ? prefix.size() : path.find('/') + 1);
}

/// Whether a path starts with "_", or lies in a folder that does or that is a course of its own.
bool isSetAside(const std::string& path, const std::set<std::string>& otherCourses) {
    if (path.starts_with('_') || path.find("/_") != std::string::npos) return true;
    for (size_t slash = path.find('/'); slash != std::string::npos; slash = path.find('/', slash + 1)) {
        if (otherCourses.count(path.substr(0, slash)) != 0) return true;
    }
    return false;
}

/// Empty for a file that does not look like part of a course.
std::string whyPassedOver(const NamedFile& file, bool inSubfolder) {
    const std::string leaf = leafOf(file.name);
    if (pageLikeness(leaf) == PageLikeness::None) return "";
    if (!hasAddedEnding(leaf) && !startsWithFrontMatter(file)) return "";
    if (inSubfolder)
        return tr("this page is not read, as it is in a subfolder; move it up, or start the subfolder's name with _");
    if (hasAddedEnding(leaf))
        return tr("this file is not read; save it as plain text, named {}", inQuotes(withoutEnding(leaf)));
    const std::string asPage = withoutEnding(leaf) + ".md";
    if (!isCourseFile(asPage)) return tr("this page is not read, as a README never is; give it another name");
    return tr("this page is not read; rename it to {}, or start its name with _ to keep it out", inQuotes(asPage));
}

}  // namespace

std::string leafOf(std::string_view path) {
    while (path.size() > 1 && path.back() == '/') path.remove_suffix(1);
    return std::string(path.substr(path.rfind('/') + 1));
}

bool isCourseFile(std::string_view path) {
    const std::string leaf = lowerCase(leafOf(path));
    bool belongs = false;
    for (const std::string_view rule : split(fileRuleFiles().front().bytes, '\n')) {
        if (rule.empty() || rule.starts_with('#')) continue;
        const bool excludes = rule.starts_with('!');
        if (fnmatch(std::string(rule.substr(excludes ? 1 : 0)).c_str(), leaf.c_str(), 0) == 0) belongs = !excludes;
    }
    return belongs;
}

bool isCourseKeysFile(std::string_view path) {
    return lowerCase(leafOf(path)) == kKeysFileName;
}

bool isCoursePicture(std::string_view path) {
    return lowerCase(path).ends_with(".png");
}

bool isCourseTranslation(std::string_view path) {
    const std::string leaf = lowerCase(leafOf(path));
    return leaf.ends_with(".po") && leaf.find_first_of("._~") != 0;
}

PageLikeness pageLikeness(std::string_view path) {
    const std::string leaf = leafOf(path);
    if (leaf.starts_with('.') || leaf.starts_with('~')) return PageLikeness::None;
    if (hasAddedEnding(leaf) || indexOfName(endingOf(leaf), kMarkdownEndings)) return PageLikeness::Markdown;
    return lowerCase(endingOf(leaf)) == ".txt" ? PageLikeness::PlainText : PageLikeness::None;
}

SortedCourseFiles sortCourseFiles(std::vector<NamedFile> files, const std::string& folder) {
    std::set<std::string> otherCourses;
    for (const NamedFile& file : files) {
        const std::string path = pathWithin(file.name, folder);
        if (isCourseKeysFile(path)) otherCourses.insert(path.substr(0, path.rfind('/')));
    }
    SortedCourseFiles sorted;
    for (NamedFile& file : files) {
        const std::string path = pathWithin(file.name, folder);
        const bool inSubfolder = path.find('/') != std::string::npos;
        if (!inSubfolder && isCourseFile(path)) {
            sorted.own.push_back(std::move(file));
        } else if (!inSubfolder && isCourseTranslation(path)) {
            sorted.translations.push_back(std::move(file));
        } else if (isCoursePicture(path)) {
            sorted.pictures.push_back({path, std::move(file)});
        } else if (!isSetAside(path, otherCourses)) {
            const std::string why = whyPassedOver(file, inSubfolder);
            if (!why.empty()) sorted.passedOver.push_back({file.name, 1, why});
        }
    }
    return sorted;
}

}  // namespace hitbox
