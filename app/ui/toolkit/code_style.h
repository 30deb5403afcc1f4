#pragma once

namespace hitbox {

/// How code is coloured and indented.
enum class CodeStyle {
    Braces,  ///< As in JavaScript and C++.
    Python,
    Toml,
    Page  ///< Markdown under TOML between lines of +++.
};

}  // namespace hitbox
