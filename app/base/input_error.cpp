#include "base/input_error.h"

#include "base/message.h"
#include "base/text.h"

namespace hitbox {

std::string Problem::text() const {
    if (file.empty()) return oneLine(cause);
    return oneLine(file + (line > 0 ? ":" + std::to_string(line) : "") + ": " + cause);
}

std::string Problem::warningText() const {
    return Problem{file, line, tr("warning: {}", cause)}.text();
}

NewerFormat::NewerFormat(const std::string& file, int line, int found, int known)
    : InputError({file, line, tr("format {} is from a newer Hitbox; this one reads format {}", found, known)}) {}

}  // namespace hitbox
