#pragma once

#include "platform/host.h"

namespace hitbox {

// A page round a frame may forbid downloads and the clipboard. These then say so, and offer what was wanted in the
// dialog of other_way.js.
void downloadOrOffer(const NamedFile& file);
void copyOrOffer(const std::string& text);

}  // namespace hitbox
