#include "checker/claims.h"

#include <algorithm>
#include <cctype>

#include "base/text.h"

namespace hitbox {
namespace {

/// "checkRectCollision2" as "check rect collision".
std::string spacedOut(std::string_view name) {
    std::string spaced;
    bool afterSmallLetter = false;
    for (const unsigned char letter : name) {
        if (afterSmallLetter && std::isupper(letter) != 0) spaced += ' ';
        spaced += std::isalpha(letter) != 0 ? static_cast<char>(letter) : ' ';
        afterSmallLetter = std::islower(letter) != 0;
    }
    return lowerCase(spaced);
}

bool startsWithOneOf(std::string_view word, std::string_view starts) {
    const std::vector<std::string_view> all = words(starts);
    return std::any_of(all.begin(), all.end(), [&](std::string_view start) { return word.starts_with(start); });
}

bool isOneOf(std::string_view word, std::string_view listed) {
    const std::vector<std::string_view> all = words(listed);
    return std::find(all.begin(), all.end(), word) != all.end();
}

std::string_view wordsForKind(std::string_view kind) {
    if (kind == "rect") return "rect box aabb paddle brick";
    return kind == "circle" ? "circle ball" : kind;
}

}  // namespace

bool claimsToBeTheTest(std::string_view name, const CodeTask& task) {
    const std::string spaced = spacedOut(name.substr(name.rfind('.') + 1));
    bool claims = false;
    for (const std::string_view word : words(spaced)) {
        const bool saysTest = startsWithOneOf(word, "collid collis colid colis overlap intersect touch hit");
        const bool namesShape = startsWithOneOf(word, wordsForKind(givenKind(task.example.a))) ||
                                startsWithOneOf(word, wordsForKind(givenKind(task.example.b)));
        if (!saysTest && !namesShape && !isOneOf(word, "is are do does has check detect my to vs and with"))
            return false;
        claims = claims || saysTest;
    }
    return claims;
}

bool disclaimsTheTest(std::string_view name, const CodeTask& task) {
    const auto isUpright = [](const Shape& shape) { return isOneOf(givenKind(shape), "point circle rect"); };
    const bool allUpright = isUpright(task.example.a) && isUpright(task.example.b);
    const std::string spaced = spacedOut(name.substr(name.rfind('.') + 1));
    const std::vector<std::string_view> parts = words(spaced);
    return std::any_of(parts.begin(), parts.end(), [&](std::string_view word) {
        return isOneOf(word, "above below beside between aligned adjacent") ||
               (allUpright && isOneOf(word, "triangle polygon hexagon segment sector"));
    });
}

}  // namespace hitbox
