#pragma once

#include "course/stage.h"
#include "scene/scene_file.h"

namespace hitbox {

/// The `show`, `checks`, `locked`, `resize` and `origin_moves` keys of a page or a corner case.
Staging readStaging(const TomlField& table, const Scene& scene);

}  // namespace hitbox
