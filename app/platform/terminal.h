#pragma once

#include <string_view>

namespace hitbox {

inline constexpr int kExitFaults = 1;
inline constexpr int kExitBadInput = 2;

/// Call first. A standard stream that was closed would otherwise lend its number to the next file or socket, and
/// what is printed would go there.
void reserveStandardStreams();

/// Writes to standard output at once. Throws InputError if it cannot.
void printOut(std::string_view text);

/// Throws InputError if anything that was printed, in whatever way, could not be written.
void flushOut();

/// "hitbox: message" on standard error.
void printError(std::string_view message);

/// Whether a person is watching standard error, so that a progress line may be drawn there and rubbed out.
bool errorsGoToTerminal();

}  // namespace hitbox
