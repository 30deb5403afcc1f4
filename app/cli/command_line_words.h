#pragma once

#include <CLI/App.hpp>
#include <CLI/Formatter.hpp>

#include "base/message.h"
#include "base/text.h"

// CLI11's own words, put through the catalogue. Only main.cpp includes this, as CLI11 is slow to compile.

namespace hitbox {

inline void wordHelpOf(CLI::App& command) {
    command.get_formatter()->label("Usage", tr(msg("help", "Usage")));
    command.get_formatter()->label("Positionals", tr(msg("help", "Positionals")));
    command.get_formatter()->label("OPTIONS", tr(msg("help", "OPTIONS")));
    command.get_formatter()->label("SUBCOMMAND", tr(msg("help", "SUBCOMMAND")));
    command.get_formatter()->label("REQUIRED", tr(msg("help", "REQUIRED")));
    command.get_formatter()->label("Excludes", tr(msg("help", "Excludes")));
    command.get_help_ptr()->description(tr("Print this help message and exit"));
    if (CLI::Option* version = command.get_version_ptr())
        version->description(tr("Display program version information and exit"));
    for (CLI::Option* option : command.get_options()) option->group(tr(msg("help", "Options")));
    for (CLI::App* inner : command.get_subcommands(nullptr)) {
        inner->group(tr(msg("help", "Subcommands")));
        wordHelpOf(*inner);
    }
}

/// CLI11's sentences start with the option's name, and one that excludes another ends with that.
inline std::string causeOf(const CLI::ParseError& error) {
    std::string english = error.what();
    const std::string first = english.substr(0, english.find_first_of(": "));
    const auto says = [&](std::string_view part) { return english.find(part) != std::string::npos; };
    if (says(" is required")) return tr("{} is required", first);
    if (says(" excludes ")) return tr("{} excludes {}", first, english.substr(english.rfind(' ') + 1));
    if (says(" missing") || says("At least")) return tr("{} needs a value", first);
    if (says("At Most") || says("At most")) return tr("{} may be given only once", first);
    return english;
}

}  // namespace hitbox
