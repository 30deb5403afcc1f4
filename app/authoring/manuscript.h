#pragma once

#include <map>
#include <memory>

#include "course/file_rule.h"

namespace hitbox {

inline constexpr const char* kCourseKeysPath = "course.toml";

/// What can be told of a page even while it does not read.
struct PageHeading {
    std::optional<int> number;
    std::string title;
    std::string id;  ///< Empty unless it gives one.
};

/// A text that never changes. Copies share it, so every step of undo can hold a whole course.
class SharedText {
public:
    SharedText() : SharedText(std::string()) {}
    explicit SharedText(std::string text) : shared_(std::make_shared<Shared>(Shared{std::move(text)})) {}

    const std::string& text() const { return shared_->text; }

    /// Worked out once.
    const PageHeading& heading() const;

    friend bool operator==(const SharedText& a, const SharedText& b) {
        return a.shared_ == b.shared_ || a.text() == b.text();
    }

private:
    struct Shared {
        std::string text;
        std::optional<PageHeading> heading;
    };

    std::shared_ptr<Shared> shared_;
};

/// A course that is being written: its files, by their paths within its folder. They may have any faults.
struct Manuscript {
    std::string name;                         ///< The folder's. It stands in for a missing id or title.
    std::map<std::string, SharedText> texts;  ///< UTF-8 with "\n". kCourseKeysPath is always there.
    std::map<std::string, Image> pictures;

    /// Empty for a file that it lacks.
    const std::string& textOf(const std::string& path) const;
    void write(const std::string& path, std::string text) { texts[path] = SharedText(std::move(text)); }

    std::string title() const;

    /// The paths of its pages, in order of number. Those without one come last.
    std::vector<std::string> pages() const;

    /// What a copy of it costs a History.
    size_t undoWeight() const { return texts.size() + pictures.size(); }

    friend bool operator==(const Manuscript&, const Manuscript&) = default;
};

/// Whether a file of a manuscript is one of its pages.
bool isPagePath(std::string_view path);

/// A course's files, as they were found in a folder, a zip or a web page.
struct CourseSource {
    std::string name;
    SortedCourseFiles files;
    PictureOpener open = Image::checked;
};

/// A folder may hold a whole album, and a class should not get the picture of an answer that no page shows.
enum class WhichPictures { All, Named };

/// Whatever cannot be read is left out, and added to `troubles`. Throws InputError if there are no pages, or too many.
Manuscript manuscriptOf(const CourseSource& source, WhichPictures which, std::vector<Problem>& troubles);

/// The texts under their bare paths, and the pictures under the manuscript's name, as a web page holds them.
std::vector<NamedFile> filesOf(const Manuscript& manuscript, WhichPictures which);

/// Words as a part of a file's name, in any script: "What is a hit?" gives "what-is-a-hit".
std::string asFileName(std::string_view title);

}  // namespace hitbox
