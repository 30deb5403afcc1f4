#pragma once

#include <memory>

#include "base/storage.h"

namespace hitbox {

/// Documents in the browser's localStorage, which holds text: they must be UTF-8.
std::unique_ptr<Storage> makeBrowserStorage();

}  // namespace hitbox
