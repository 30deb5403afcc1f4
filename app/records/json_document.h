#pragma once

#include <nlohmann/json.hpp>

#include "base/input_error.h"

// What the saved JSON files share. Only this module sees the JSON library.

namespace hitbox {

using Json = nlohmann::json;

/// Throws InputError for what is not JSON, NewerFormat, and Json::exception if it has no format.
Json parseDocument(const NamedFile& file, int knownFormat);
std::string documentText(const Json& root);

int smallCount(const Json& value);

/// Seconds since 1970, or 0 without the key.
int64_t timeIn(const Json& object, const char* key);

/// Without the library's own tag.
std::string_view causeOf(const Json::exception& error);

}  // namespace hitbox
