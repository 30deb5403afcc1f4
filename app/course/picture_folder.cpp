#include "course/picture_folder.h"

#include "base/text.h"
#include "base/unicode.h"
#include "course/file_rule.h"
#include "scene/picture_file.h"

namespace hitbox {
namespace {

/// With forward slashes, and without "./". Throws InputError for a path that is not plainly within the folder.
std::string plainPath(std::string_view written) {
    const std::string path = replaced(trimmed(written), "\\", "/");
    const std::vector<std::string_view> parts = split(path, '/');
    if (path.starts_with('/') || path.starts_with("~/") || path.find(":/") != std::string::npos ||
        path.starts_with("data:") || std::find(parts.begin(), parts.end(), "..") != parts.end()) {
        throw InputError(tr("the picture {} is outside the course's folder; copy it in, and give its path from there",
                            inQuotes(written)));
    }
    std::string plain;
    for (const std::string_view part : parts) {
        if (!part.empty() && part != ".") plain.append(plain.empty() ? "" : "/").append(part);
    }
    return plain;
}

}  // namespace

const CoursePicture& PictureFolder::named(std::string_view written) const {
    const std::string path = plainPath(written);
    for (const CoursePicture& picture : pictures_) {
        if (picture.path == path) return picture;
    }
    // A course written on Windows or a Mac may differ from its files in letter case, and editors write a space as %20.
    const std::array loosely{caseFolded(path), caseFolded(percentDecoded(path))};
    std::vector<std::string_view> paths;
    std::optional<std::string_view> meant;
    for (const CoursePicture& picture : pictures_) {
        const std::string folded = caseFolded(picture.path);
        if (folded == loosely[0] || folded == loosely[1]) return picture;
        if (leafOf(folded) == leafOf(loosely[1])) meant = picture.path;
        paths.push_back(picture.path);
    }
    if (hasImageEnding(path) && !isCoursePicture(path))
        throw InputError(tr("the picture {} is not a PNG file; save it as PNG", inQuotes(written)));
    if (!meant) meant = closestName(path, paths);
    if (meant) throw InputError(tr("there is no picture {}; did you mean {}?", inQuotes(written), inQuotes(*meant)));
    throw InputError(
        tr("there is no picture {} in the course's folder, or up to two folders below it", inQuotes(written)));
}

Image PictureFolder::find(std::string_view path, const Problem& place) {
    try {
        const CoursePicture& picture = named(path);
        if (const auto found = opened_.find(picture.path); found != opened_.end()) return found->second;
        const Image image = open_(picture.file);
        if (openedBytes_ + image.bytes().size() > kMaxCourseImageBytes)
            throw InputError(tr("a course's pictures may take 64 MB in all"));
        openedBytes_ += image.bytes().size();
        return opened_.emplace(picture.path, image).first->second;
    } catch (const InputError& error) {
        throw InputError({place.file, place.line, error.what()});
    }
}

Image PictureFolder::find(const TomlField& path) {
    const std::string& written = path.text();
    try {
        return find(written, {});
    } catch (const InputError& error) {
        path.fail(error.problem().cause);
    }
}

void readPagePictures(const TomlField& front, PictureFolder& folder, Page& page) {
    readPictures(front, page.scene, [&](const TomlField& file) { return folder.find(file); });
    for (const TomlField& picture : front.itemsOf("picture")) {
        if (trimmed(picture.textOr("alt")).empty())
            picture.need("file").fail(
                tr(R"(this picture needs words for those who cannot see it, such as alt = "A white goat")"));
    }
    if (const TomlField* badge = front.find("badge_picture")) {
        if (page.badge.empty()) badge->fail(tr("the page has a badge_picture, but no badge"));
        page.badgePicture = folder.find(*badge);
    }
}

void findDialoguePictures(PictureFolder& folder, Page& page) {
    for (std::vector<Turn>* turns : {&page.dialogue.beforeTask, &page.dialogue.afterTask}) {
        for (Turn& turn : *turns) {
            for (Block& block : turn.blocks) {
                if (block.kind == Block::Kind::Picture)
                    block.picture.image = folder.find(block.picture.path, {page.file, block.picture.line});
            }
        }
    }
}

}  // namespace hitbox
