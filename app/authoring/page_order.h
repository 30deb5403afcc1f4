#pragma once

#include "authoring/manuscript.h"

// Adding, moving and removing pages. Numbers and GOTOs are changed to match, so that a sound course stays sound.

namespace hitbox {

/// Puts a page on the route after another, or last if `after` is no page. Its own number, id and GOTOs are dropped.
/// Returns its path, which is made from its title. Throws InputError if the course is full.
std::string insertPage(Manuscript& manuscript, const std::string& after, const std::string& text);

std::string duplicatePage(Manuscript& manuscript, const std::string& path);

/// What led to it leads on to where it led.
void removePage(Manuscript& manuscript, const std::string& path);

/// Exchanges the numbers of two neighbours. Where one leads on to the other, they change places on the route;
/// otherwise each GOTO goes on leading to the page that it did. A chapter that has both still starts in the same place.
void exchangePages(Manuscript& manuscript, const std::string& one, const std::string& other);

/// Returns its new path. Throws InputError, and changes nothing, for a name that is taken or that no page can have.
std::string renamePage(Manuscript& manuscript, const std::string& path, const std::string& title,
                       std::string_view fileName);

/// The name that a page's file would be given if it were added with this title.
std::string fileNameFor(const Manuscript& manuscript, int number, const std::string& title,
                        const std::string& ownPath = "");

}  // namespace hitbox
