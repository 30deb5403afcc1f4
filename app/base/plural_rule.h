#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace hitbox {

/// Which of a sentence's forms a language uses for a count.
class PluralRule {
public:
    /// English's.
    PluralRule() = default;

    /// From gettext's header line, such as "nplurals=2; plural=(n != 1);". Throws InputError.
    explicit PluralRule(std::string_view header);

    size_t forms() const { return forms_; }

    /// Always less than forms().
    size_t formFor(size_t count) const;

private:
    size_t forms_ = 2;
    std::string expression_ = "n!=1";
};

}  // namespace hitbox
