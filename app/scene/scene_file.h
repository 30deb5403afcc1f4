#pragma once

#include "base/toml_field.h"
#include "scene/picture_file.h"

namespace hitbox {

inline constexpr int kSceneFormat = 3;

/// For a file that holds pictures or many shapes. Any other has the usual limit.
inline constexpr size_t kMaxSceneFileBytes = 12 * kMaxFileBytes;

/// Throws InputError with the file, the line and the cause.
Scene readScene(const NamedFile& file, const KeptImageFinder& kept = {});

/// Reading this back gives exactly the same scene. It has the oldest format that can hold the scene.
std::string writeScene(const Scene& scene, ImagePlace images = ImagePlace::Inside);

/// Reads a table's `shape`, `shapes`, `touching`, `pair`, `throw`, `cure`, `compare`, `crowd`, `world` and `tiles`
/// keys, which lessons share with scene files.
Scene readSceneKeys(const TomlField& table);
double readSwing(const TomlField& field);
size_t readTriedAxis(const TomlField& field);

/// A `[[shape]]` table, or a string as on the command line.
SceneShape readShape(const TomlField& field);
Throw readThrow(const TomlField& table, Throw motion = {});

/// "a", "b" or a shape's name. `where` takes the blame for any other.
size_t shapeNamed(const TomlField& where, std::string_view name, const Scene& scene);

}  // namespace hitbox
