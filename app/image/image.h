#pragma once

#include <memory>

#include "image/png_file.h"

namespace hitbox {

/// A PNG file that never changes. Copies share its bytes, so copying and comparing cost next to nothing.
class Image {
public:
    /// Decodes the whole file once, so that damage anywhere in it is found now. Throws InputError.
    static Image checked(NamedFile file);

    /// Reads only the header, for a file that has been checked before. Throws InputError.
    static Image trusted(NamedFile file);

    /// The file's name without its folder. It is no part of the value.
    const std::string& name() const { return shared_->file.name; }
    const std::string& bytes() const { return shared_->file.bytes; }

    /// Made from the bytes alone, and the same in every run. It is safe as a file's name.
    const std::string& id() const { return shared_->id; }

    /// In pixels.
    Vec2 size() const { return shared_->size; }

    /// In pixels. The whole image, if none of it shows.
    Bounds opaqueBounds() const;

    /// Whether it is so small that its pixels are meant to be seen as squares when it is enlarged.
    bool isPixelArt() const;

    /// Decodes it anew. A trusted file that proves to be damaged comes out clear.
    Pixels pixels() const;

    friend bool operator==(const Image& a, const Image& b) { return a.shared_ == b.shared_ || a.id() == b.id(); }

private:
    struct Shared {
        NamedFile file;
        std::string id;
        Vec2 size;
        mutable std::optional<Bounds> opaque;
    };

    explicit Image(std::shared_ptr<const Shared> shared) : shared_(std::move(shared)) {}

    std::shared_ptr<const Shared> shared_;
};

struct ImageStyle {
    float opacity = 1;
    bool flipped = false;  ///< Left for right.
    double degrees = 0;    ///< Clockwise, about the top-left corner of its box.
};

/// The length of the file that an id stands for. Nothing if it is no image's id.
std::optional<size_t> bytesOfImageId(std::string_view id);

}  // namespace hitbox
