#pragma once

#include "base/toml_field.h"
#include "scene/scene.h"

// A scene's keys for its world.

namespace hitbox {

/// Those that a `[[shape]]` of any kind may have.
inline constexpr std::array<std::string_view, 9> kBodyKeys{"velocity", "response", "bounciness", "mass", "floats",
                                                           "vanishes", "steer",    "speed",      "jump"};
inline constexpr double kMostTileSize = kMaxCoordinate;

/// Leaves the table's other keys to the caller.
Body readBody(const TomlField& table, Body body = {});
void readWorldTable(const TomlField& table, WorldSettings& settings);
TileMap readTiles(const TomlField& table);

/// A table's `world` and `tiles`. A scene is a world if it has either, or a shape with a key of a body.
void readWorldKeys(const TomlField& table, Scene& scene);

/// Lines for a `[[shape]]`.
std::string writeBody(const Body& body);

/// The `[world]` and `[tiles]` tables.
std::string writeWorld(const WorldSettings& settings);

/// The options of a command that carry a scene's world, each after a space. They hold a file's keys, parted by commas.
std::string worldOptions(const Scene& scene);

/// The keys in one of those options. Throws InputError.
TomlField parseOptionKeys(std::string_view option, std::string_view keys);

}  // namespace hitbox
