#pragma once

#include "records/preferences.h"
#include "records/progress.h"

// The readers throw InputError, and NewerFormat for a file from a later Hitbox.

namespace hitbox {

Progress readProgress(const NamedFile& file);

/// Drafts that would take the file past the size limit are left out, the longest first, so that it always reads back.
std::string writeProgress(const Progress& progress);

Preferences readPreferences(const NamedFile& file);
std::string writePreferences(const Preferences& preferences);

}  // namespace hitbox
