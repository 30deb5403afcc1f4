#pragma once

#include "course/prose.h"

// A lesson's words may differ on paper: "<screen>Drag</screen><paper>Move</paper> the crate."

namespace hitbox {

/// Takes the tags out of prose as it was read. What is left reads as the screen has it, and remembers the rest.
/// Prose whose tags do not come in pairs is left as it is, and false is returned.
bool separatePaperWording(Prose& prose);

Prose onPaper(const Prose& prose);

/// Whether its author wrote some of it for paper alone.
bool hasPaperWording(const Prose& prose);

}  // namespace hitbox
