#include "course/quoted_numbers.h"

#include <algorithm>

#include "base/number.h"
#include "base/unicode.h"

namespace hitbox {
namespace {

// "One" and "two" nearly always count things, which a variation leaves alone. Spanish eleven is the English "once".
constexpr std::string_view kSpelledNumbers =
    "three four five six seven eight nine ten eleven twelve dozen thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand "
    "tres cuatro cinco seis siete ocho nueve diez doce docena trece catorce quince dieciséis diecisiete dieciocho "
    "diecinueve veinte veinticinco treinta cuarenta cincuenta sesenta setenta ochenta noventa cien ciento mil";
constexpr std::string_view kSideWords =
    "left right leftmost rightmost leftwards rightwards east west clockwise anticlockwise "
    "izquierda izquierdo izquierdas izquierdos derecha derecho derechas derechos oeste horario antihorario";

bool isDigitAt(std::string_view text, size_t at) {
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

bool usesAWordOf(std::string_view text, std::string_view list) {
    std::string letters;
    const std::string folded = caseFolded(text);
    for (size_t at = 0; at < folded.size();) {
        const char32_t letter = nextCodePoint(folded, at);
        appendUtf8(letters, classOf(letter) == CharacterClass::SmallLetter ? letter : U' ');
    }
    const std::vector<std::string_view> used = words(letters);
    const std::vector<std::string_view> listed = words(list);
    return std::find_first_of(used.begin(), used.end(), listed.begin(), listed.end()) != used.end();
}

/// The digits of d2 and of x1 are no numbers.
bool continuesAName(std::string_view before) {
    return !before.empty() && (std::isalnum(static_cast<unsigned char>(before.back())) != 0 || before.back() == '_');
}

std::optional<std::string> withNumbersChanged(std::string_view text, const NumberChanges& changes) {
    std::string changed;
    for (size_t at = 0; at < text.size();) {
        const bool starts = isDigitAt(text, at) || (text[at] == '-' && isDigitAt(text, at + 1));
        if (!starts || continuesAName(text.substr(0, at))) {
            changed += text[at++];
            continue;
        }
        size_t end = at + 1;
        // A comma between digits is taken in, so that "1,000" and "0,5" fail to be read, as they should.
        while (isDigitAt(text, end) || (isDigitAt(text, end + 1) && (text[end] == '.' || text[end] == ','))) ++end;
        const std::optional<double> number = parseNumber(text.substr(at, end - at));
        const auto change = number ? changes.find(*number) : changes.end();
        if (change == changes.end()) return std::nullopt;
        changed += roundedNumber(change->second, 4);
        at = end;
    }
    return changed;
}

}  // namespace

bool canRequoteIn(std::string_view language) {
    const std::string main = lowerCase(language.substr(0, language.find('-')));
    return main == "en" || main == "es";
}

std::optional<Prose> requoted(Prose prose, const SceneChange& change) {
    for (Span& span : prose) {
        if (span.style == Span::Style::Address) continue;
        if (change.mirrored && usesAWordOf(span.text, kSideWords)) return std::nullopt;
        if (span.style == Span::Style::Live) continue;
        const std::optional<std::string> text = withNumbersChanged(span.text, change.numbers);
        if (!text || usesAWordOf(span.text, kSpelledNumbers)) return std::nullopt;
        span.text = *text;
    }
    return prose;
}

}  // namespace hitbox
