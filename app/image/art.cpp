#include "image/art.h"

#include <map>

namespace hitbox {

const Image& builtInImage(std::string_view name) {
    static std::map<std::string, Image, std::less<>> opened;
    if (const auto found = opened.find(name); found != opened.end()) return found->second;
    const std::string path = "pictures/" + std::string(name) + ".png";
    for (const EmbeddedFile& file : builtInImageFiles()) {
        if (file.name == path)
            return opened.emplace(name, Image::trusted({path, std::string(file.bytes)})).first->second;
    }
    throw std::out_of_range(path);
}

}  // namespace hitbox
