#include "base/input_error.h"

#include "base/text.h"

namespace hitbox {

std::string Problem::text() const {
    if (file.empty()) return oneLine(cause);
    return oneLine(file + (line > 0 ? ":" + std::to_string(line) : "") + ": " + cause);
}

}  // namespace hitbox
