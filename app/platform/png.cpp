#include "platform/png.h"

#include <stb_image_write.h>

#include <vector>

#include "base/input_error.h"
#include "base/message.h"

namespace hitbox {

std::string pngFromFramebuffer(std::span<const uint8_t> rgba, int width, int height) {
    const size_t rowBytes = static_cast<size_t>(width) * 4;
    std::vector<uint8_t> rgb;
    rgb.reserve(rgba.size() / 4 * 3);
    for (size_t rowEnd = rgba.size(); rowEnd > 0; rowEnd -= rowBytes) {
        for (size_t at = rowEnd - rowBytes; at < rowEnd; at += 4) rgb.insert(rgb.end(), &rgba[at], &rgba[at + 3]);
    }

    std::string file;
    const auto append = [](void* target, void* bytes, int count) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(bytes), static_cast<size_t>(count));
    };
    if (stbi_write_png_to_func(append, &file, width, height, 3, rgb.data(), width * 3) == 0) {
        throw InputError(tr("there is not enough memory to save the picture"));
    }
    return file;
}

}  // namespace hitbox
