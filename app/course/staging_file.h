#pragma once

#include "base/toml_field.h"
#include "course/stage.h"

namespace hitbox {

/// The `show`, `checks`, `locked`, `resize` and `origin_moves` keys of a page or a corner case.
Staging readStaging(const TomlField& table, const Scene& scene);

/// The shape that a key or a list item names: "a", "b" or a shape's own name.
size_t shapeNamed(const TomlField& where, std::string_view name, const Scene& scene);

}  // namespace hitbox
