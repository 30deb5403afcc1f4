#pragma once

#include "trace/dialect.h"
#include "trace/routine.h"

namespace hitbox {

struct SourceLine {
    std::string code;
    const Routine* routine = nullptr;      ///< That it is part of.
    const Statement* statement = nullptr;  ///< That it begins.
};

/// The routine and all the helpers that it needs, each before those that it calls.
std::vector<const Routine*> routinesFrom(const Routine& main);

std::vector<SourceLine> printListing(const Routine& main, Touching touching, Language language);

}  // namespace hitbox
