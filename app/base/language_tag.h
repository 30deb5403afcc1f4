#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hitbox {

inline constexpr std::string_view kEnglish = "en";

/// "pt-BR" for "pt_br" or "pt_BR.UTF-8". Empty for what is no language's tag.
std::string languageTag(std::string_view written);

/// The tag among `offered` that is `wanted`, or else of the same language in another country. Empty if none is.
std::string closestLanguage(std::string_view wanted, std::span<const std::string> offered);

/// The same for the first of several that has one.
std::string firstLanguage(std::span<const std::string> wanted, std::span<const std::string> offered);

/// What LANGUAGE, LC_ALL, LC_MESSAGES and LANG ask for, the most wanted first. The C locale asks for English.
std::vector<std::string> languagesOfEnvironment(const std::function<const char*(const char*)>& variable);

}  // namespace hitbox
