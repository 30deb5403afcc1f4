#include "classroom/names.h"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "base/text.h"
#include "base/unicode.h"

namespace hitbox {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kJoiners = " _-.";

bool isWholeNumber(std::string_view text) {
    constexpr size_t kMostDigits = 18;
    return !text.empty() && text.size() <= kMostDigits && text.find_first_not_of(kDigits) == std::string_view::npos;
}

uint64_t wholeNumber(std::string_view digits) {
    uint64_t value = 0;
    for (const char digit : digits) value = value * 10 + static_cast<uint64_t>(digit - '0');
    return value;
}

std::string_view withoutJoiners(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(kJoiners), text.size()));
    return text.substr(0, text.find_last_not_of(kJoiners) + 1);
}

std::string mappedName(std::string_view name, int options) {
    const std::string line = oneLine(name);
    utf8proc_uint8_t* bytes = nullptr;
    const utf8proc_ssize_t length =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(line.data()), static_cast<utf8proc_ssize_t>(line.size()),
                     &bytes, static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owned(bytes, &std::free);
    return length < 0 ? line : std::string(reinterpret_cast<const char*>(bytes), static_cast<size_t>(length));
}

std::string unaccentedKey(std::string_view name) {
    return mappedName(nameKey(name), UTF8PROC_COMPOSE | UTF8PROC_STRIPMARK);
}

std::optional<PlatformName> moodleName(std::string_view name) {
    constexpr std::string_view kMark = "_assignsubmission_";
    const size_t mark = name.find(kMark);
    if (mark == std::string_view::npos || mark == 0) return std::nullopt;
    std::string_view learner = name.substr(0, mark);
    std::string_view id = learner.substr(learner.rfind('_') + 1);
    if (!isWholeNumber(id) || id.size() == learner.size()) id = {};
    learner.remove_suffix(id.size());

    // After the mark comes the kind of submission: "file", or "onlinetext".
    const size_t kindEnd = name.find('_', mark + kMark.size());
    return PlatformName{.learner = std::string(trimmed(replaced(learner, "_", " "))),
                        .id = std::string(id),
                        .rest = kindEnd == std::string_view::npos ? "" : std::string(name.substr(kindEnd + 1))};
}

/// Under anonymous grading, five letters and digits stand for the name and the number: "LATE_anon_Xy3kQ_4567_game.js".
std::optional<PlatformName> anonymousCanvasName(std::string_view name) {
    constexpr std::string_view kLate = "LATE_";
    constexpr size_t kLettersOfId = 5;
    const bool late = name.starts_with(kLate);
    if (late) name.remove_prefix(kLate.size());
    const std::vector<std::string_view> parts = split(name, '_');
    if (parts.size() < 3 || parts[0] != "anon" || parts[1].size() != kLettersOfId) return std::nullopt;
    const bool isUpload = parts.size() > 3 && isWholeNumber(parts[2]);
    if (!isUpload && parts[2] != "text.html" && parts[2] != "link.html") return std::nullopt;
    return PlatformName{
        .learner = fmt::format("anon {}", parts[1]),
        .id = std::string(parts[1]),
        .rest = std::string(name.substr(static_cast<size_t>(parts[isUpload ? 3 : 2].data() - name.data()))),
        .upload = isUpload ? wholeNumber(parts[2]) : 0,
        .runTogether = true,
        .late = late};
}

std::optional<PlatformName> canvasName(std::string_view name) {
    const std::vector<std::string_view> parts = split(name, '_');
    const auto user = std::find_if(parts.begin(), parts.end(), isWholeNumber);
    if (user == parts.begin() || parts.end() - user < 2) return std::nullopt;
    const auto offsetOf = [&](std::string_view part) { return static_cast<size_t>(part.data() - name.data()); };

    PlatformName found{.id = std::string(*user), .runTogether = true};
    found.late = user - parts.begin() > 1 && lowerCase(user[-1]) == "late";
    found.learner = name.substr(0, offsetOf(found.late ? user[-1] : *user) - 1);
    if (found.learner.empty()) return std::nullopt;
    if (user[1] == "text.html" || user[1] == "link.html") {
        found.rest = user[1];
        return found;
    }
    if (parts.end() - user < 3 || !isWholeNumber(user[1])) return std::nullopt;
    // People number their own files too: "sheet_1_2_ann.js", "work_2024_11_ann.js".
    const bool isDate = user->size() == 4 && user->starts_with("20") && user[1].size() <= 2;
    if (isDate || user->size() + user[1].size() < 4 || user->starts_with('0') || user[1].starts_with('0'))
        return std::nullopt;
    found.upload = wholeNumber(user[1]);
    found.rest = name.substr(offsetOf(user[2]));
    return found;
}

}  // namespace

std::optional<PlatformName> platformName(std::string_view name) {
    if (std::optional<PlatformName> moodle = moodleName(name)) return moodle;
    if (std::optional<PlatformName> anonymous = anonymousCanvasName(name)) return anonymous;
    return canvasName(name);
}

std::string_view stemOf(std::string_view name) {
    constexpr std::string_view kDouble = ".json.txt";
    if (lowerCase(name).ends_with(kDouble)) return name.substr(0, name.size() - kDouble.size());
    return name.substr(0, name.rfind('.'));
}

CopyName copyName(std::string_view stem) {
    const size_t open = stem.rfind('(');
    if (stem.ends_with(')') && open != std::string_view::npos && open > 0) {
        const std::string_view number = stem.substr(open + 1, stem.size() - open - 2);
        // A longer one is a year or a learner's number.
        if (isWholeNumber(number) && number.size() <= 3)
            return {std::string(trimmed(stem.substr(0, open))), wholeNumber(number)};
    }
    const size_t digits = stem.find_last_not_of(kDigits) + 1;
    if (isWholeNumber(stem.substr(digits)) && lowerCase(withoutJoiners(stem.substr(0, digits))) == "attempt")
        return {"attempt", wholeNumber(stem.substr(digits))};
    return {std::string(stem)};
}

std::string withoutHitboxWords(std::string_view stem) {
    for (bool shortened = true; shortened;) {
        shortened = false;
        for (const std::string_view word : {"hitbox", "progress"}) {
            stem = withoutJoiners(stem);
            const std::string key = " " + nameKey(stem) + " ";
            const std::string spaced = fmt::format(" {} ", word);
            const std::string lower = lowerCase(stem);
            if (key.starts_with(spaced) && lower.starts_with(word)) {
                stem.remove_prefix(word.size());
                shortened = true;
            } else if (key.ends_with(spaced) && lower.ends_with(word)) {
                stem.remove_suffix(word.size());
                shortened = true;
            }
        }
    }
    return std::string(stem);
}

std::string nameKey(std::string_view name) {
    constexpr std::string_view kBetweenWords = "_-.,()";
    std::string folded = caseFolded(name);
    std::replace_if(
        folded.begin(), folded.end(), [&](char letter) { return kBetweenWords.find(letter) != std::string_view::npos; },
        ' ');
    return fmt::to_string(fmt::join(words(folded), " "));
}

std::string sortingKey(std::string_view name) {
    const std::string plain = unaccentedKey(name);
    std::string key;
    for (size_t at = 0; at < plain.size();) {
        const size_t digits = std::min(plain.find_first_not_of(kDigits, at), plain.size()) - at;
        key += digits > 0 ? fmt::format("{:0>20}", plain.substr(at, digits)) : plain.substr(at, 1);
        at += std::max<size_t>(digits, 1);
    }
    return key;
}

bool spellsOut(std::string_view name, std::string_view other) {
    const auto bare = [](std::string_view text) { return replaced(replaced(unaccentedKey(text), "'", ""), "’", ""); };
    const std::string own = bare(name);
    const std::string whole = bare(other);
    const std::vector<std::string_view> parts = words(own);
    return std::all_of(parts.begin(), parts.end(),
                       [&](std::string_view word) { return whole.find(word) != std::string::npos; });
}

std::string composedName(std::string_view name) {
    return mappedName(name, UTF8PROC_COMPOSE | UTF8PROC_STABLE);
}

}  // namespace hitbox
