#pragma once

#include <functional>
#include <string>

namespace hitbox {

/// Throws InputError unless the name is one that Storage allows, which keeps it inside its area.
void checkDocumentName(const std::string& name);

/// "name.damaged", or else "name.damaged-2" and so on.
std::string asideName(const std::string& name, const std::function<bool(const std::string&)>& isTaken);

}  // namespace hitbox
