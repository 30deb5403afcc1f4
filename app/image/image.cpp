#include "image/image.h"

#include <charconv>

#include "base/message.h"
#include "base/text.h"
#include "base/unicode.h"

namespace hitbox {
namespace {

constexpr size_t kHashDigits = 16;

/// FNV-1a, since std::hash differs between the desktop and the web.
uint64_t contentHash(std::string_view bytes) {
    uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : bytes) hash = (hash ^ static_cast<uint8_t>(byte)) * 0x100000001B3;
    return hash;
}

}  // namespace

Image Image::trusted(NamedFile file) {
    constexpr size_t kLongestName = 80;
    const Vec2 size = pngSize(file);
    std::string id = fmt::format("{:0{}x}-{}", contentHash(file.bytes), kHashDigits, file.bytes.size());
    file.name = std::string(firstCodePoints(oneLine(file.name.substr(file.name.rfind('/') + 1)), kLongestName));
    return Image(std::make_shared<const Shared>(Shared{std::move(file), std::move(id), size}));
}

Image Image::checked(NamedFile file) {
    const std::optional<Bounds> opaque = hitbox::opaqueBounds(decodePng(file));
    Image image = trusted(std::move(file));
    image.shared_->opaque = opaque.value_or(Bounds::at({}, image.size()));
    return image;
}

Bounds Image::opaqueBounds() const {
    if (!shared_->opaque) shared_->opaque = hitbox::opaqueBounds(pixels()).value_or(Bounds::at({}, size()));
    return *shared_->opaque;
}

bool Image::isPixelArt() const {
    constexpr double kLargestSide = 96;
    return std::max(size().x, size().y) <= kLargestSide;
}

Pixels Image::pixels() const {
    try {
        return decodePng(shared_->file);
    } catch (const InputError&) {
        return {1, 1, {0, 0, 0, 0}};
    }
}

std::optional<size_t> bytesOfImageId(std::string_view id) {
    if (id.find_first_not_of("0123456789abcdef") != kHashDigits || id[kHashDigits] != '-') return std::nullopt;
    size_t bytes = 0;
    const char* end = id.data() + id.size();
    const auto result = std::from_chars(id.data() + kHashDigits + 1, end, bytes);
    if (result.ec != std::errc() || result.ptr != end || bytes > kMaxImageBytes) return std::nullopt;
    return bytes;
}

}  // namespace hitbox
