#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What the names of files and folders say of whose work they are.

namespace hitbox {

/// What a course platform puts in front of a learner's file, or calls their folder.
struct PlatformName {
    std::string learner;
    std::string id;
    std::string rest;          ///< The learner's own name for the file; empty for a folder.
    uint64_t upload = 0;       ///< Higher for a later upload, where the platform says.
    bool runTogether = false;  ///< "leeann" for Ann Lee.
    bool late = false;
};

/// Moodle's "Ann Lee_123_assignsubmission_file_", and Canvas's "leeann_LATE_123_4567_game.js".
std::optional<PlatformName> platformName(std::string_view name);

/// Without the last ending; ".json.txt" is one ending.
std::string_view stemOf(std::string_view name);

struct CopyName {
    std::string original;
    uint64_t number = 0;  ///< 0 for the original itself.
};

/// "game (2)" and "game(2)" are copy 2 of "game"; so is the folder "attempt 2" of "attempt".
CopyName copyName(std::string_view stem);

/// "Ann" from "Ann_hitbox-progress". Empty if the stem is only what Hitbox calls its files.
std::string withoutHitboxWords(std::string_view stem);

/// The same for any two ways of writing one name: in small letters, with one space between its words.
std::string nameKey(std::string_view name);

/// Orders names as a register does: accents and letter case do not count, and 9 comes before 10.
std::string sortingKey(std::string_view name);

/// Whether each word of `name` is somewhere in `other`, accents aside.
bool spellsOut(std::string_view name, std::string_view other);

/// With each letter and its accents as one character, which fonts draw better.
std::string composedName(std::string_view name);

}  // namespace hitbox
