#pragma once

#include <functional>

#include "base/toml_field.h"
#include "scene/scene.h"

// The [[picture]] tables of scene files and lessons, and the [[image]] tables in which a scene file holds its PNGs.

namespace hitbox {

inline constexpr size_t kMaxAltLength = 300;

/// Gives the image that a picture's `file` names, or throws InputError. Nothing leaves the picture out.
using ImageFinder = std::function<std::optional<Image>(const TomlField& file)>;

/// Gives an image that is kept apart from its scene. Nothing leaves the picture out.
using KeptImageFinder = std::function<std::optional<Image>(const std::string& id, const std::string& name)>;

void readPictures(const TomlField& table, Scene& scene, const ImageFinder& find);

/// Reads a scene file's [[image]] tables.
ImageFinder readImageTables(const TomlField& root, const KeptImageFinder& kept);

/// A file for others holds its images. One in the program's own storage only names them, so that it stays small.
enum class ImagePlace { Inside, KeptApart };

std::string writePictures(const Scene& scene, ImagePlace place);

/// The ids in a scene that was written with its images kept apart.
std::vector<std::string> keptImageIds(std::string_view sceneText);

}  // namespace hitbox
