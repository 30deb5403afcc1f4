#pragma once

#include "base/toml_field.h"
#include "course/course.h"

// What a page with a world adds to its keys, its directions and its task. All throw InputError.

namespace hitbox {

inline constexpr int kFirstFormatWithWorlds = 3;
inline constexpr std::array<std::string_view, 2> kWorldPartNames{"contact", "code"};

/// Its `show`, `movable`, `methods`, `responses` and `watch` keys. The page has its scene.
void readWorldStaging(const TomlField& front, Page& page);

/// For a page that has no world.
void refuseWorldKeys(const TomlField& front);

/// "method" and "sweep", "response" and "slide", or "ball.velocity" and "3, 0".
WorldChange readWorldChange(const Scene& scene, std::string_view key, std::string_view value);

/// "right+jump 20", "wait 5", "follow ball 300", "to contact", "to end", "to start" or "to 12".
WorldMove readWorldMove(const Scene& scene, std::string_view text);

/// Refuses moves that would take too long to play.
void checkLengthOf(const std::vector<WorldMove>& moves, const Scene& scene);

/// A play task's `solution`, which may use only the page's controls.
void readWorldSolution(const TomlField& list, const Page& page, Task& task);

}  // namespace hitbox
