#include "records/kept_images.h"

#include "base/text.h"
#include "image/base64.h"
#include "scene/picture_editing.h"
#include "scene/scene_file.h"

namespace hitbox {
namespace {

std::string unkeptPictureMessage(const std::string& name) {
    return tr(
        "There is no room to keep the picture {} after this window closes. To keep it, save its scene as a file; an "
        "earlier sandbox must be brought back first.",
        inQuotes(name));
}

}  // namespace

std::string KeptImages::write(const Scene& scene) {
    for (const Image& image : imagesOf(scene)) known_.emplace(image.id(), image);
    return writeScene(scene, ImagePlace::KeptApart);
}

std::optional<Image> KeptImages::find(const std::string& id, const std::string& name) {
    if (const auto found = known_.find(id); found != known_.end()) return found->second;
    if (!storage_ || damaged_.count(id) != 0) return std::nullopt;
    try {
        const std::optional<std::string> text = storage_->read(StorageArea::Data, documentOf(id));
        if (!text) return std::nullopt;
        // The id vouches for every byte, and is far quicker to check than the pixels.
        const Image image = Image::trusted({name, fromBase64(*text).value_or("")});
        if (image.id() == id) return known_.emplace(id, image).first->second;
    } catch (const InputError&) {
        // The scene is not at fault, and must not be set aside for this.
    }
    damaged_.insert(id);
    return std::nullopt;
}

KeptImages::Reading KeptImages::read(const NamedFile& file) {
    Reading reading;
    reading.scene = readScene(file, [&](const std::string& id, const std::string& name) {
        std::optional<Image> image = find(id, name);
        if (!image) reading.lost.push_back(name);
        return image;
    });
    return reading;
}

std::vector<std::string> KeptImages::storeOnly(const std::vector<std::string>& sceneTexts) {
    const std::vector<std::string> listed = storage_->list(StorageArea::Data, folder_);
    const std::set<std::string> stored(listed.begin(), listed.end());
    std::vector<std::string> messages;
    std::vector<std::string> wanted;
    std::set<std::string> seen;
    size_t room = storage_->spareBytes();
    for (const std::string& text : sceneTexts) {
        for (const std::string& id : keptImageIds(text)) {
            if (!seen.insert(id).second || (stored.count(id) == 0 && known_.count(id) == 0)) continue;
            if (const size_t size = base64Length(*bytesOfImageId(id)); size <= room) {
                room -= size;
                wanted.push_back(id);
                continue;
            }
            // Reading its scene brings it into memory before it leaves the storage.
            if (known_.count(id) == 0) read({folder_, text});
            if (known_.count(id) != 0) messages.push_back(unkeptPictureMessage(known_.at(id).name()));
        }
    }
    for (const std::string& id : stored) {
        if (bytesOfImageId(id) && std::find(wanted.begin(), wanted.end(), id) == wanted.end())
            storage_->remove(StorageArea::Data, documentOf(id));
    }
    for (const std::string& id : wanted) {
        const auto image = known_.find(id);
        if (image == known_.end() || (stored.count(id) != 0 && damaged_.count(id) == 0)) continue;
        try {
            storage_->write(StorageArea::Data, documentOf(id), toBase64(image->second.bytes()));
            damaged_.erase(id);
        } catch (const InputError&) {
            // The shapes and the progress are small, and may still fit.
            messages.push_back(unkeptPictureMessage(image->second.name()));
        }
    }
    return messages;
}

std::string lostPictureMessage(const std::string& name) {
    return tr("The picture {} was not kept, or has been damaged. Its shape is here without it.", inQuotes(name));
}

}  // namespace hitbox
