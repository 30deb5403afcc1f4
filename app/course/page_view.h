#pragma once

#include "course/course.h"
#include "course/facts.h"

// What the window and the handout both need to show a page.

namespace hitbox {

/// What stays hidden while a page conceals. Nothing for a format in which that is all of the working.
std::optional<Asked> askedOn(const Page& page);

/// Of a page without a game, as a turn leaves it.
Facts factsAt(const Page& page, const Tableau& tableau);

/// For a page's shapes as they stand, or its game or its world if it has one.
FactWriter writerFor(const Page& page, const Scene& scene, const std::optional<Game>& game, bool conceal,
                     const WorldPlayer* world = nullptr);

/// For the words that a turn points at.
Spotlight spotlightOn(const std::vector<std::string>& words, const Glossary& glossary, const Staging& staging);

}  // namespace hitbox
