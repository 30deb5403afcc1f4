#pragma once

#include "records/json_document.h"
#include "records/progress.h"

namespace hitbox {

Json progressJson(const Progress& progress);

/// Of any format. Throws Json::exception.
Progress progressFromJson(const Json& root);

/// Takes out the longest drafts until the file is within the limit, and returns their keys.
std::vector<std::string> dropLongDrafts(Json& root);

}  // namespace hitbox
