#pragma once

#include "base/toml_field.h"
#include "scene/scene.h"

namespace hitbox {

inline constexpr int kSceneFormat = 1;

/// Throws InputError with the file, the line and the cause.
Scene readScene(const NamedFile& file);

/// Reading this back gives exactly the same scene.
std::string writeScene(const Scene& scene);

/// Reads a table's `shape`, `shapes`, `touching`, `pair`, `throw`, `cure` and `compare` keys, which lessons share with
/// scene files.
Scene readSceneKeys(const TomlField& table);

/// A `[[shape]]` table, or a string as on the command line.
SceneShape readShape(const TomlField& field);
Throw readThrow(const TomlField& table, Throw motion = {});

}  // namespace hitbox
