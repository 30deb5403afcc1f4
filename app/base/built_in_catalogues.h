#pragma once

#include <string>
#include <vector>

#include "base/translation.h"

namespace hitbox {

/// The tags of the languages that the interface has: English, then one for each file of po/.
std::vector<std::string> interfaceLanguages();

/// It is read when it is first asked for, and then kept. Null for English, and for a language that has none.
const Translation* builtInCatalogue(std::string_view language);

}  // namespace hitbox
