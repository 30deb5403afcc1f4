#pragma once

#include <functional>
#include <map>

#include "course/course.h"
#include "image/image.h"

namespace hitbox {

inline constexpr size_t kMaxCourseImageBytes = 32 * kMaxImageBytes;

/// A PNG file in or below a course's folder.
struct CoursePicture {
    std::string path;  ///< From that folder.
    NamedFile file;
};

/// Opens a file that a page has asked for. Throws InputError.
using PictureOpener = std::function<Image(const NamedFile& file)>;

/// The pictures that a course may use. A path is only ever looked up among them, so none can lead out of the folder.
class PictureFolder {
public:
    PictureFolder(std::span<const CoursePicture> pictures, PictureOpener open)
        : pictures_(pictures), open_(std::move(open)) {}

    /// `place` is the file and the line that name the picture. Throws InputError.
    Image find(std::string_view path, const Problem& place);
    Image find(const TomlField& path);

private:
    const CoursePicture& named(std::string_view written) const;

    std::span<const CoursePicture> pictures_;
    PictureOpener open_;
    std::map<std::string, Image> opened_;
    size_t openedBytes_ = 0;
};

/// Gives a page's shapes and its badge the pictures that its front matter names.
void readPagePictures(const TomlField& front, PictureFolder& folder, Page& page);

/// Finds the image of each picture in the dialogue.
void findDialoguePictures(PictureFolder& folder, Page& page);

}  // namespace hitbox
