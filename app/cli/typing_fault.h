#pragma once

#include <span>
#include <string>

// A command copied from a slide or a chat comes with long dashes, curly quotes and no-break spaces. File names and
// shapes' names may have those on purpose, so they are looked for only once something has failed.

namespace hitbox {

/// Names the first such character in an argument, and what to type. Empty if it has none, or is a path that exists.
std::string typingFault(const std::string& argument);

/// The message for a command that failed with `error`, naming such a character if one is the likely cause.
std::string withTypingFault(const std::string& error, std::span<const std::string> arguments);

}  // namespace hitbox
