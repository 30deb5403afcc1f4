#pragma once

#include <chrono>
#include <memory>

#include "base/storage.h"

namespace hitbox {

/// Documents as files under $XDG_CONFIG_HOME/hitbox and $XDG_DATA_HOME/hitbox. Nothing is made until it is needed.
/// exclusively() gives up after `lockPatience`, so that a suspended Hitbox cannot freeze the others.
std::unique_ptr<Storage> makeFileStorage(std::chrono::milliseconds lockPatience = std::chrono::seconds(3));

}  // namespace hitbox
