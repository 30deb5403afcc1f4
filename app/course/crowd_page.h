#pragma once

#include "base/toml_field.h"
#include "course/stage.h"
#include "scene/crowd_editing.h"

// What a page with a crowd adds to its staging, its directions and its task. All require the scene to have a crowd.

namespace hitbox {

/// Its `show` and `methods` keys.
void readCrowdStaging(const TomlField& table, const Scene& scene, Staging& staging);

/// What [set KEY to VALUE] makes of the crowd. Nothing if the key is not a crowd's. Throws InputError.
std::optional<CrowdSettings> directedCrowd(const Scene& scene, std::string_view key, const std::string& value);

/// A solution's `crowd` table, which may change only what the page has controls for.
void readSolvedCrowd(const TomlField& table, const Staging& staging, Scene& scene);

/// Each setting that `scene` has as `from` has it becomes as `to` has it.
void carryCrowdAlong(Scene& scene, const Scene& from, const Scene& to);

/// Each setting that the solution changes is put back to where it starts.
void leaveCrowdToLearner(Scene& scripted, const Scene& start, const Scene& solved);

}  // namespace hitbox
