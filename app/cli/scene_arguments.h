#pragma once

#include <span>

#include "scene/scene.h"

namespace hitbox {

/// What the window, `explain` and `export` are told about a scene, as typed.
struct SceneArguments {
    std::vector<std::string> inputs;  ///< Shapes, or one scene file or lessons folder.
    std::optional<std::string> touching;
    std::optional<std::string> pair;
    std::optional<std::string> move;
    std::optional<std::string> fps;
    std::optional<std::string> cure;
    std::optional<std::string> compare;
    bool longFrame = false;
    std::optional<std::string> world;
    std::optional<std::string> tiles;
    std::vector<std::string> bodies;
    std::optional<std::string> method;

    bool namesFolder() const;
    bool namesFile() const;

    /// Throws InputError.
    Scene read() const;

    /// Throws InputError if an option was given that only a scene can use.
    void refuseSceneOptions() const;
};

/// The position of an option's value among `names`. Throws InputError.
size_t chosenName(std::string_view option, std::string_view value, std::span<const std::string_view> names);

/// Throws InputError.
int wholeArgument(std::string_view option, std::string_view value, int low, int high);

}  // namespace hitbox
