#pragma once

#include "course/picture_folder.h"

namespace hitbox {

/// Markdown with TOML front matter between two `+++` lines. Throws InputError at the first fault.
/// The id is empty unless the page gives one.
Page readPage(const NamedFile& file, const Cast& cast, int courseFormat, PictureFolder& pictures);

}  // namespace hitbox
