#pragma once

#include "base/toml_field.h"
#include "scene/crowd_editing.h"

// The [crowd] table of a scene, a lesson's page or a gallery case.

namespace hitbox {

/// The settings, with whatever the table gives in their place.
CrowdSettings readCrowdSettings(const TomlField& table, CrowdSettings settings);

/// The scene's own shapes come first, and the generator makes up the count.
void readCrowd(const TomlField& table, Scene& scene);

/// Empty without a crowd.
std::string writeCrowd(const Scene& scene);

/// How many shapes a file must list. The generator gives the rest.
size_t shapesToList(const Scene& scene);

}  // namespace hitbox
