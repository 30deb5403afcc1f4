#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hitbox {

inline constexpr std::string_view kBuiltPageName = "hitbox.html";
inline constexpr std::string_view kBuiltPythonPageName = "hitbox-python.html";

/// The path of one of Hitbox's web pages, if it lies beside the desktop program, where `./run web` builds it, or in the
/// installed share/hitbox folder.
std::optional<std::string> findBuiltPage(std::string_view name);

}  // namespace hitbox
