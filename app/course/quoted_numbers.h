#pragma once

#include <map>

#include "course/prose.h"

// Keeps a task's words true when its scene is varied.

namespace hitbox {

/// What becomes of the numbers that prose may quote. One that is not here cannot be vouched for.
using NumberChanges = std::map<double, double>;

struct SceneChange {
    NumberChanges numbers;
    bool mirrored = false;
};

/// Whether numbers and sides that are spelled out can be recognised in this language, a tag such as "en-GB".
bool canRequoteIn(std::string_view language);

/// The same words about the changed scene. Nothing if they might then be false: they have a number whose change is
/// not known or that is spelled out, or they name a side of a scene that is mirrored.
std::optional<Prose> requoted(Prose prose, const SceneChange& change);

}  // namespace hitbox
