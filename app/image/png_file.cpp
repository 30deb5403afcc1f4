#include "image/png_file.h"

#include <spng.h>

#include <array>
#include <memory>

#include "base/message.h"
#include "base/text.h"

namespace hitbox {
namespace {

constexpr std::string_view kPngSignature = "\x89PNG\r\n\x1A\n";

/// What a picture of another kind has near its start. People rename these, and expect that to convert them.
struct OtherKind {
    std::string_view name;
    size_t offset;
    std::string_view signature;
};
constexpr std::array<OtherKind, 6> kOtherKinds{{{"JPEG", 0, "\xFF\xD8\xFF"},
                                                {"GIF", 0, "GIF8"},
                                                {"WebP", 8, "WEBPVP8"},
                                                {"HEIC", 4, "ftypheic"},
                                                {"AVIF", 4, "ftypavif"},
                                                {"Photoshop", 0, "8BPS"}}};

const OtherKind* otherKindOf(std::string_view bytes) {
    for (const OtherKind& kind : kOtherKinds) {
        if (bytes.substr(std::min(kind.offset, bytes.size())).starts_with(kind.signature)) return &kind;
    }
    return nullptr;
}

std::string whyNotPng(std::string_view bytes) {
    if (bytes.empty()) return tr("the file is empty");
    if (const OtherKind* kind = otherKindOf(bytes))
        return tr("this picture is in the {} format; open it in a paint program, and save it as PNG", kind->name);
    if (bytes.substr(1).starts_with("PNG"))
        return tr("this PNG file is damaged: it has been copied or saved as if it were text");
    return tr("this is not a PNG file; a picture must be saved as PNG");
}

std::string damageInWords(int error) {
    if (error == SPNG_IO_EOF || error == SPNG_EOF || error == SPNG_EIDAT_TOO_SHORT)
        return tr("this PNG file is damaged: it ends too soon");
    if (error == SPNG_EMEM) return tr("there is not enough memory for this picture");
    return tr("this PNG file is damaged: {}", spng_strerror(error));
}

class PngReader {
public:
    explicit PngReader(const NamedFile& file) : name_(file.name) {
        if (!file.bytes.starts_with(kPngSignature)) refuse(whyNotPng(file.bytes));
        if (file.bytes.size() > kMaxImageBytes) refuse(tr("the picture is over the limit of 2 MB"));
        check(context_ ? spng_set_png_buffer(context_.get(), file.bytes.data(), file.bytes.size()) : SPNG_EMEM);
        // Comments and colour profiles are compressed too, and a small one can unpack to gigabytes.
        constexpr size_t kMostNoteBytes = 8 * kMaxImageBytes;
        check(spng_set_chunk_limits(context_.get(), kMostNoteBytes, kMostNoteBytes));
        check(spng_get_ihdr(context_.get(), &header_));
        if (header_.width > kMaxImageSide || header_.height > kMaxImageSide)
            refuse(tr("the picture is {} by {} pixels; the limit is 4,096 a side", header_.width, header_.height));
    }

    Vec2 size() const { return {static_cast<double>(header_.width), static_cast<double>(header_.height)}; }

    Pixels decode() {
        Pixels pixels{header_.width, header_.height};
        pixels.rgba.resize(pixels.width * pixels.height * 4);
        check(spng_decode_image(context_.get(), pixels.rgba.data(), pixels.rgba.size(), SPNG_FMT_RGBA8,
                                SPNG_DECODE_TRNS));
        // The checksums of the last pixels come after them.
        check(spng_decode_chunks(context_.get()));
        return pixels;
    }

private:
    [[noreturn]] void refuse(const std::string& cause) const { throw InputError({name_, 0, cause}); }
    void check(int error) const {
        if (error != 0) refuse(damageInWords(error));
    }

    std::string name_;
    std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> context_{spng_ctx_new(0), &spng_ctx_free};
    spng_ihdr header_{};
};

}  // namespace

bool hasImageEnding(std::string_view name) {
    constexpr std::array<std::string_view, 9> kEndings{".png", ".jpg", ".jpeg", ".gif", ".webp",
                                                       ".bmp", ".svg", ".heic", ".avif"};
    const std::string lower = lowerCase(name);
    return std::any_of(kEndings.begin(), kEndings.end(),
                       [&](std::string_view ending) { return lower.ends_with(ending); });
}

bool looksLikeImage(const NamedFile& file) {
    return hasImageEnding(file.name) || file.bytes.starts_with(kPngSignature) || otherKindOf(file.bytes) != nullptr;
}

Vec2 pngSize(const NamedFile& file) {
    return PngReader(file).size();
}

Pixels decodePng(const NamedFile& file) {
    return PngReader(file).decode();
}

}  // namespace hitbox
