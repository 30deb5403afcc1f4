#pragma once

#include "base/message.h"

namespace hitbox {

/// Uses a catalogue for a while. Whatever a test has chosen since, the next starts in English.
class Speaking {
public:
    explicit Speaking(const Catalogue* catalogue = nullptr) { useCatalogue(catalogue); }
    Speaking(const Speaking&) = delete;
    Speaking& operator=(const Speaking&) = delete;
    ~Speaking() { useCatalogue(nullptr); }
};

}  // namespace hitbox
