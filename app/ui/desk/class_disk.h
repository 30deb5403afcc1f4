#pragma once

#include "classroom/work_files.h"

namespace hitbox {

/// The named files, and every file in the named folders. Only names are read. Throws InputError past kMostWorkFiles.
std::vector<WorkFile> workOnDisk(const std::vector<std::string>& paths);

}  // namespace hitbox
