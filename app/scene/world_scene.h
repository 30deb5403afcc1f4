#pragma once

#include "scene/scene.h"
#include "world/world.h"

// Between a scene and the world that it starts.

namespace hitbox {

/// In a scene that is no world, nothing moves.
World worldOf(const Scene& scene);

/// A shape's own name, or else its number: a world has no A and B.
std::string nameInWorld(const Scene& scene, size_t index);

/// Such as "ball bounces off the wall".
std::string contactInWords(const Scene& scene, const WorldContact& contact);

/// Empty for a shape that had none.
std::string troubleInWords(const Scene& scene, size_t index, Trouble trouble);

/// A step as `simulate` prints it. Each ends in a newline.
std::string stepAsText(const Scene& scene, const World& world, const WorldState& state);
std::string stepAsJson(const World& world, const WorldState& state);

}  // namespace hitbox
