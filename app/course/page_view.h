#pragma once

#include "course/course.h"
#include "course/facts.h"

// What the window and the handout both need to show a page.

namespace hitbox {

/// What stays hidden while a page conceals. Nothing for a format in which that is all of the working.
std::optional<Asked> askedOn(const Page& page);

/// For a page's shapes as they stand, or its game if it has one.
FactWriter writerFor(const Page& page, const Scene& scene, const std::optional<Game>& game, bool conceal);

/// For the words that a turn points at.
Spotlight spotlightOn(const std::vector<std::string>& words, const Glossary& glossary, const Staging& staging);

}  // namespace hitbox
