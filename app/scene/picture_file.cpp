#include "scene/picture_file.h"

#include <map>

#include "base/number.h"
#include "base/text.h"
#include "base/unicode.h"
#include "image/base64.h"
#include "scene/picture_editing.h"
#include "scene/scene_file.h"

namespace hitbox {
namespace {

constexpr std::string_view kKeptLineStart = "\nkept = \"";

size_t picturedShape(const TomlField& field, const Scene& scene) {
    if (field.isText()) return shapeNamed(field, field.text(), scene);
    if (scene.shapes.empty()) field.fail(tr("there is no shape to carry this picture"));
    return static_cast<size_t>(field.integer(1, static_cast<int>(scene.shapes.size())) - 1);
}

/// A side that is not given follows from the other.
std::optional<Vec2> givenSize(const TomlField& table, Vec2 pixels) {
    const TomlField* width = table.find("width");
    const TomlField* height = table.find("height");
    if (!width && !height) return std::nullopt;
    Vec2 size{width ? width->number(0, kMaxCoordinate) : 0, height ? height->number(0, kMaxCoordinate) : 0};
    if (!width) size.x = std::min(size.y * pixels.x / pixels.y, kMaxCoordinate);
    if (!height) size.y = std::min(size.x * pixels.y / pixels.x, kMaxCoordinate);
    return size;
}

Picture readPicture(const TomlField& table, const Image& image, const Shape& shape) {
    const std::optional<Vec2> size = givenSize(table, image.size());
    Picture picture = centredPicture(image, shape, size);
    picture.size = size.value_or(picture.size);
    if (const TomlField* x = table.find("offset_x")) picture.offset.x = x->number(-kMaxCoordinate, kMaxCoordinate);
    if (const TomlField* y = table.find("offset_y")) picture.offset.y = y->number(-kMaxCoordinate, kMaxCoordinate);
    picture.flipped = table.flagOr("flipped", false);
    picture.alt = oneLine(table.textOr("alt"));
    if (codePointCount(picture.alt) > kMaxAltLength)
        table.need("alt").fail(
            trn("'alt' may have {} character at most", "'alt' may have {} characters at most", kMaxAltLength));
    return picture;
}

std::optional<Image> readImageTable(const TomlField& table, const KeptImageFinder& kept) {
    const std::string& name = table.need("file").text();
    if (const TomlField* id = table.find("kept")) {
        if (!kept || !bytesOfImageId(id->text()))
            id->fail(tr("the picture {} is not in this file; save the scene from the sandbox", inQuotes(name)));
        return kept(id->text(), name);
    }
    const TomlField& text = table.need("base64");
    std::optional<std::string> bytes = fromBase64(text.text());
    if (!bytes) text.fail(tr("the picture {} is damaged: this is not base64", inQuotes(name)));
    try {
        return Image::checked({name, std::move(*bytes)});
    } catch (const InputError& error) {
        text.fail(error.what());
    }
}

/// Two different images may have come from files of one name.
std::vector<std::string> distinctNames(std::span<const Image> images) {
    std::vector<std::string> names;
    for (const Image& image : images) {
        std::string name = image.name();
        for (int number = 2; std::find(names.begin(), names.end(), name) != names.end(); ++number)
            name = fmt::format("{}-{}", number, image.name());
        names.push_back(name);
    }
    return names;
}

std::string base64Lines(std::string_view bytes) {
    constexpr size_t kBytesInLine = 90;
    std::string lines;
    for (size_t at = 0; at < bytes.size(); at += kBytesInLine) lines += toBase64(bytes.substr(at, kBytesInLine)) + "\n";
    return lines;
}

}  // namespace

void readPictures(const TomlField& table, Scene& scene, const ImageFinder& find) {
    for (const TomlField& item : table.itemsOf("picture")) {
        item.allowOnly({"shape", "file", "alt", "width", "height", "offset_x", "offset_y", "flipped"});
        const size_t index = picturedShape(item.need("shape"), scene);
        SceneShape& entry = scene.shapes[index];
        if (entry.picture) item.need("shape").fail(tr("{} has a picture already", inQuotes(scene.nameOf(index))));
        if (const std::optional<Image> image = find(item.need("file")))
            entry.picture = readPicture(item, *image, entry.shape);
        if (const std::string fault = imagesFault(imagesOf(scene)); !fault.empty()) item.need("file").fail(fault);
    }
}

ImageFinder readImageTables(const TomlField& root, const KeptImageFinder& kept) {
    std::map<std::string, std::optional<Image>> byName;
    std::vector<Image> images;
    for (const TomlField& table : root.itemsOf("image")) {
        table.allowOnly({"file", "base64", "kept"});
        const TomlField& name = table.need("file");
        const std::optional<Image> image = readImageTable(table, kept);
        if (!byName.emplace(name.text(), image).second)
            name.fail(tr("another [[image]] is called {} too", inQuotes(name.text())));
        if (image) images.push_back(*image);
        if (const std::string fault = imagesFault(images); !fault.empty()) name.fail(fault);
    }
    return [byName = std::move(byName)](const TomlField& file) {
        const auto found = byName.find(file.text());
        if (found == byName.end())
            file.fail(
                tr("no [[image]] is called {}; a scene file holds its pictures, so drop the PNG on the sandbox "
                   "and save the scene",
                   inQuotes(file.text())));
        return found->second;
    };
}

std::string writePictures(const Scene& scene, ImagePlace place) {
    const std::vector<Image> images = imagesOf(scene);
    const std::vector<std::string> names = distinctNames(images);
    std::string text;
    for (size_t index = 0; index < scene.shapes.size(); ++index) {
        const std::optional<Picture>& picture = scene.shapes[index].picture;
        if (!picture) continue;
        const auto image =
            static_cast<size_t>(std::find(images.begin(), images.end(), picture->image) - images.begin());
        text += fmt::format("\n[[picture]]\nshape = {}\nfile = {}\n", index + 1, tomlString(names[image]));
        if (!picture->alt.empty()) text += fmt::format("alt = {}\n", tomlString(picture->alt));
        text +=
            fmt::format("width = {}\nheight = {}\noffset_x = {}\noffset_y = {}\n", exactNumber(picture->size.x),
                        exactNumber(picture->size.y), exactNumber(picture->offset.x), exactNumber(picture->offset.y));
        if (picture->flipped) text += "flipped = true\n";
    }
    for (size_t index = 0; index < images.size(); ++index) {
        text += fmt::format("\n[[image]]\nfile = {}", tomlString(names[index]));
        text += place == ImagePlace::Inside ? fmt::format("\nbase64 = '''\n{}'''\n", base64Lines(images[index].bytes()))
                                            : fmt::format("{}{}\"\n", kKeptLineStart, images[index].id());
    }
    return text;
}

std::vector<std::string> keptImageIds(std::string_view sceneText) {
    std::vector<std::string> ids;
    for (size_t at = sceneText.find(kKeptLineStart); at != std::string_view::npos;
         at = sceneText.find(kKeptLineStart, at)) {
        at += kKeptLineStart.size();
        const std::string_view id = sceneText.substr(at, sceneText.find('"', at) - at);
        if (bytesOfImageId(id)) ids.emplace_back(id);
    }
    return ids;
}

}  // namespace hitbox
