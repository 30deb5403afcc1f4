#pragma once

#include "authoring/manuscript.h"

namespace hitbox {

inline constexpr int kManuscriptFormat = 1;

/// A manuscript as it is kept in storage. Its pictures are documents of their own.
struct ManuscriptFile {
    std::string name;
    int64_t time = 0;  ///< Seconds since 1970.
    std::string openPath;
    std::map<std::string, SharedText> texts;
    std::map<std::string, std::string> pictureIds;  ///< By path.
};

/// Throws InputError, and NewerFormat for a file from a later Hitbox.
ManuscriptFile readManuscriptFile(const NamedFile& file);
std::string writeManuscriptFile(const ManuscriptFile& kept);

}  // namespace hitbox
