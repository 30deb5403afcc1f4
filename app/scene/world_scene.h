#pragma once

#include "scene/scene.h"
#include "world/world.h"

// Between a scene and the world that it starts.

namespace hitbox {

/// In a scene that is no world, nothing moves.
World worldOf(const Scene& scene);

/// Makes a scene a world in which A heads for B, so that there is something to play. A crowd all bounces in a box.
void makeWorld(Scene& scene);
void unmakeWorld(Scene& scene);

/// A step's troubles and contacts in a few sentences, for those who cannot see it.
std::string describeStep(const Scene& scene, const WorldState& state);

/// Such as "ball bounces off wall".
std::string contactInWords(const Scene& scene, const WorldContact& contact);

/// Empty for a shape that had none.
std::string troubleInWords(const Scene& scene, size_t index, Trouble trouble);

/// A step as `simulate` prints it. Each ends in a newline.
std::string stepAsText(const Scene& scene, const World& world, const WorldState& state);
std::string stepAsJson(const World& world, const WorldState& state);

}  // namespace hitbox
