#pragma once

#include "base/input_error.h"
#include "image/pixels.h"

// Each of these throws InputError, naming the file and the cause.

namespace hitbox {

inline constexpr size_t kMaxImageBytes = size_t{2} * 1024 * 1024;
inline constexpr size_t kMaxImageSide = 4096;

/// Whether a file is meant as a picture, by its name or its first bytes, be it of a kind that cannot be read.
bool looksLikeImage(const NamedFile& file);
bool hasImageEnding(std::string_view name);

/// Reads no more than the header, and holds the file to the limits.
Vec2 pngSize(const NamedFile& file);

Pixels decodePng(const NamedFile& file);

}  // namespace hitbox
