#pragma once

#include "course/facts.h"

// A lesson's words as HTML, in their wording for paper.

namespace hitbox {

std::string proseHtml(const Prose& prose, const FactWriter& facts);
std::string turnsHtml(const std::vector<Turn>& turns, const Cast& cast, const FactWriter& facts);
std::string codeHtml(std::string_view code);
std::string imageHtml(const Image& image, std::string_view role, std::string_view alt);

}  // namespace hitbox
