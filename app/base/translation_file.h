#pragma once

#include <memory>
#include <span>

#include "base/translation.h"

// gettext's two files: the .po that a translator edits, and the .mo that msgfmt compiles from it. gettext's own library
// for them opens only paths, and does not build for the page.

namespace hitbox {

bool hasTranslationEnding(std::string_view path);

/// Reads either. Throws InputError.
std::shared_ptr<const Translation> readTranslation(const NamedFile& file);

std::string writePo(std::span<const TranslationEntry> entries);

}  // namespace hitbox
