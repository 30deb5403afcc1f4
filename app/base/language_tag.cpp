#include "base/language_tag.h"

#include <algorithm>

#include "base/text.h"

namespace hitbox {
namespace {

std::string_view withoutCountry(std::string_view tag) {
    return tag.substr(0, tag.find('-'));
}

}  // namespace

std::string languageTag(std::string_view written) {
    constexpr size_t kLongestTag = 35;
    constexpr size_t kLongestPart = 8;
    const std::string plain = replaced(lowerCase(trimmed(written.substr(0, written.find_first_of(".@")))), "_", "-");
    if (plain.size() > kLongestTag) return "";
    std::string tag;
    for (const std::string_view piece : split(plain, '-')) {
        const bool first = tag.empty();
        const std::string_view allowed = first ? "abcdefghijklmnopqrstuvwxyz" : "abcdefghijklmnopqrstuvwxyz0123456789";
        if (piece.size() < 2 || piece.size() > (first ? 3 : kLongestPart) ||
            piece.find_first_not_of(allowed) != std::string_view::npos)
            return "";
        std::string part(piece);
        for (char& letter : part) {
            if (!first && part.size() == 2 && letter >= 'a') letter = static_cast<char>(letter - 'a' + 'A');
        }
        tag += first ? part : "-" + part;
    }
    return tag;
}

std::string closestLanguage(std::string_view wanted, std::span<const std::string> offered) {
    for (const std::string_view exact : {wanted, withoutCountry(wanted)}) {
        if (std::find(offered.begin(), offered.end(), exact) != offered.end()) return std::string(exact);
    }
    for (const std::string& tag : offered) {
        if (withoutCountry(tag) == withoutCountry(wanted)) return tag;
    }
    return "";
}

std::string firstLanguage(std::span<const std::string> wanted, std::span<const std::string> offered) {
    for (const std::string& tag : wanted) {
        if (std::string found = closestLanguage(tag, offered); !found.empty()) return found;
    }
    return "";
}

std::vector<std::string> languagesOfEnvironment(const std::function<const char*(const char*)>& variable) {
    const auto valueOf = [&](const char* name) {
        const char* value = variable(name);
        return std::string(value ? value : "");
    };
    std::string locale;
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (locale.empty()) locale = valueOf(name);
    }
    // Scripts set it to get messages that they can match, so it overrules LANGUAGE, as it does in gettext.
    if (locale == "C" || locale == "POSIX") return {std::string(kEnglish)};
    std::vector<std::string> tags;
    const std::string list = valueOf("LANGUAGE") + ":" + locale;
    for (const std::string_view written : split(list, ':')) {
        if (std::string tag = languageTag(written); !tag.empty()) tags.push_back(std::move(tag));
    }
    return tags;
}

}  // namespace hitbox
