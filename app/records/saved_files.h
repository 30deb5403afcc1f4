#pragma once

#include "records/progress.h"

// The readers throw InputError, and NewerFormat for a file from a later Hitbox.

namespace hitbox {

Progress readProgress(const NamedFile& file);

/// Drafts that would take the file past the size limit are left out, the longest first, so that it always reads back.
std::string writeProgress(const Progress& progress);

/// The keys of the drafts that writeProgress() leaves out.
std::vector<std::string> oversizedDrafts(const Progress& progress);

Versions readVersions(const NamedFile& file);

/// Past the size limit, the least precious versions are left out.
std::string writeVersions(const Versions& versions);

}  // namespace hitbox
