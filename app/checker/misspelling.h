#pragma once

#include <span>

#include "checker/protocol.h"

namespace hitbox {

struct Misspelling {
    std::string written;
    std::string meant;
    int line = 0;
};

/// Of the statements that were passed over for want of a name, the first where that name is one slip of the hand from
/// a name that the file or the language defines. The rest of the game would not have supplied such a one.
std::optional<Misspelling> findMisspelling(std::span<const ThrownError> passedOver, std::string_view source);

}  // namespace hitbox
