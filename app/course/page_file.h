#pragma once

#include "course/picture_folder.h"

namespace hitbox {

/// `text` is a whole page, as UTF-8. Throws InputError.
TomlField frontMatterOf(const std::string& text, const std::string& file);

/// Markdown with TOML front matter between two `+++` lines. Throws InputError at the first fault.
/// The id is empty unless the page gives one.
Page readPage(const NamedFile& file, const Cast& cast, int courseFormat, PictureFolder& pictures);

}  // namespace hitbox
