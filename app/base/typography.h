#pragma once

#include <string>
#include <string_view>

namespace hitbox {

/// Undoes what word processors and keyboards do to numbers and code: every space, dash and curly quote becomes its
/// ASCII one, as do full-width forms, and invisible marks are dropped.
std::string withPlainPunctuation(std::string_view text);

}  // namespace hitbox
