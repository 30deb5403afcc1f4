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

/// Without its class.
std::string ownWords(std::string_view name) {
    return spacedOut(name.substr(name.rfind('.') + 1));
}

template <class Test>
bool hasWordThat(const std::string& spaced, const Test& test) {
    const std::vector<std::string_view> all = words(spaced);
    return std::any_of(all.begin(), all.end(), test);
}

bool saysTest(std::string_view word) {
    return startsWithOneOf(word, "collid collis colid colis overlap intersect touch hit");
}

/// Whether the word is a kind of shape that cannot be either of the task's.
bool namesForeignShape(std::string_view word, const CodeTask& task) {
    struct ShapeWords {
        std::string_view words;
        std::string_view kinds;  ///< That people call so.
    };
    constexpr auto kShapes = std::to_array<ShapeWords>({
        {"point points mouse cursor", "point"},
        {"circle circles circ disc disk sphere spheres", "circle"},
        {"rect rects rectangle rectangles aabb bbox box boxes", "rect box"},
        {"line lines segment segments seg", "segment ray"},
        {"ray rays", "ray"},
        {"polygon polygons poly polys triangle triangles hexagon quad", "polygon"},
        {"cone sector arc ellipse capsule", ""},
    });
    return std::any_of(kShapes.begin(), kShapes.end(), [&](const ShapeWords& shape) {
        return isOneOf(word, shape.words) && !isOneOf(givenKind(task.example.a), shape.kinds) &&
               !isOneOf(givenKind(task.example.b), shape.kinds);
    });
}

}  // namespace

bool claimsToBeTheTest(std::string_view name, const CodeTask& task) {
    const std::string spaced = ownWords(name);
    return hasWordThat(spaced, saysTest) && !hasWordThat(spaced, [&](std::string_view word) {
               const bool namesShape = startsWithOneOf(word, wordsForKind(givenKind(task.example.a))) ||
                                       startsWithOneOf(word, wordsForKind(givenKind(task.example.b)));
               return !saysTest(word) && !namesShape &&
                      !isOneOf(word, "is are do does has check detect my to vs and with");
           });
}

bool soundsLikeATest(std::string_view name) {
    return hasWordThat(ownWords(name), [](std::string_view word) {
        return saysTest(word) || word == "in" ||
               startsWithOneOf(
                   word, "insid within contain meet cross crash bump hover click aabb contact kollis kollid choc choq");
    });
}

bool disclaimsTheTest(std::string_view name, const CodeTask& task) {
    const bool bothHaveSize = hasSize(task.example.a) && hasSize(task.example.b);
    const auto asksLess = [&](std::string_view word) {
        return isOneOf(
                   word,
                   "above below beside between aligned adjacent near nearby outside ground landed landing lands stomp "
                   "stomps standing top bottom left right horizontal vertical horizontally vertically will swept "
                   "resolve x y") ||
               (bothHaveSize && isOneOf(word, "contains contained encloses fully"));
    };
    // `getInCircle` and `queryRect` fetch things from a grid or a tree.
    const std::string own = ownWords(name);
    const std::vector<std::string_view> parts = words(own);
    const bool fetches =
        parts.size() > 1 && isOneOf(parts.front(), "get find query collect retrieve") && !hasWordThat(own, saysTest);
    return fetches || hasWordThat(own, asksLess) ||
           hasWordThat(spacedOut(name), [&](std::string_view word) { return namesForeignShape(word, task); });
}

bool namesBothShapes(std::string_view name, const CodeTask& task) {
    const std::string spaced = ownWords(name);
    const auto names = [&](const Shape& shape) {
        return hasWordThat(
            spaced, [&](std::string_view word) { return startsWithOneOf(word, wordsForKind(givenKind(shape))); });
    };
    return !areSameKind(task.example.a, task.example.b) && names(task.example.a) && names(task.example.b);
}

bool isNeutralName(std::string_view name) {
    return !hasWordThat(ownWords(name), [](std::string_view word) {
        return word.size() > 1 &&
               !isOneOf(word,
                        "is are do my mine the new old first second other final test check detect try attempt answer "
                        "solution solve task exercise ex version fn func function foo bar result it them two shapes "
                        "meet meets default again another alt alternative better fixed correct wrong simple fast copy");
    });
}

bool namesAnotherQuestion(std::string_view name) {
    return hasWordThat(ownWords(name), [](std::string_view word) {
        return isOneOf(word, "in on at of out up down has holds fit fits eq same dir get where which how") ||
               startsWithOneOf(
                   word,
                   "contain insid within enclos encompass includ cover surround swallow engulf eat absorb nest sub "
                   "full complet whol entire equal land stand stomp ground floor ceil roof head feet foot top bottom "
                   "left "
                   "right above below under side edge face wall direct horiz vert axis cent corner point "
                   "describ explain report status label text string format relat classif compar kind type name "
                   "contien dentro dans innerhalb");
    });
}

}  // namespace hitbox
