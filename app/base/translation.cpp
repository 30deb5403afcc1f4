#include "base/translation.h"

#include <algorithm>
#include <optional>
#include <set>

#include "base/text.h"

namespace hitbox {
namespace {

/// Each {} as its number and its form, such as "1:03". Nothing if the braces cannot be read.
std::optional<std::set<std::string>> placesForValues(std::string_view text) {
    std::set<std::string> places;
    size_t unnumbered = 0;
    bool numbered = false;
    for (size_t at = text.find_first_of("{}"); at != std::string_view::npos; at = text.find_first_of("{}", at + 1)) {
        if (at + 1 < text.size() && text[at + 1] == text[at]) {
            ++at;
            continue;
        }
        const size_t close = text.find('}', at + 1);
        if (text[at] == '}' || close == std::string_view::npos) return std::nullopt;
        const std::string inside(text.substr(at + 1, close - at - 1));
        const bool hasNumber = !inside.empty() && inside.front() != ':';
        numbered = numbered || hasNumber;
        places.insert(hasNumber ? inside : std::to_string(unnumbered++) + inside);
        at = close;
    }
    return numbered && unnumbered > 0 ? std::nullopt : std::optional(places);
}

bool valuesFit(const TranslationEntry& entry, std::string_view wording) {
    const bool counts = !entry.pluralSource.empty();
    std::optional<std::set<std::string>> wanted = placesForValues(counts ? entry.pluralSource : entry.source);
    std::optional<std::set<std::string>> given = placesForValues(wording);
    // Some wordings, such as a corner case's, take no values, and their braces are only text.
    if (!wanted) return true;
    if (given && counts) {
        // A form may give the count in words, or leave it out.
        wanted->erase("0");
        given->erase("0");
    }
    return given == wanted;
}

}  // namespace

bool TranslationEntry::isTranslated() const {
    return !wordings.empty() &&
           std::none_of(wordings.begin(), wordings.end(), [](const std::string& text) { return text.empty(); });
}

Translation::Translation(std::string fileName, std::vector<TranslationEntry> all)
    : file_(std::move(fileName)), entries_(std::move(all)) {
    int headerLine = 0;
    for (const TranslationEntry& entry : entries_) {
        if (entry.source.empty()) {
            if (!entry.isTranslated() || !header_.empty()) continue;
            header_ = entry.wordings.front();
            headerLine = entry.line;
        } else if (entry.isUsable()) {
            const auto [first, isNew] = usable_.try_emplace({entry.context, entry.source}, &entry);
            if (!isNew) throw InputError({file_, entry.line, tr("this entry is on line {} too", first->second->line)});
        }
    }
    // A template that nobody has filled in says "nplurals=INTEGER".
    const std::string rule = header("Plural-Forms");
    try {
        if (!rule.empty() && rule.find("INTEGER") == std::string::npos) plurals_ = PluralRule(rule);
    } catch (const InputError& error) {
        throw InputError({file_, headerLine, error.problem().cause});
    }
}

const TranslationEntry* Translation::find(std::string_view context, std::string_view source) const {
    const auto found = usable_.find({context, source});
    return found == usable_.end() ? nullptr : found->second;
}

bool Translation::hasContext(std::string_view context) const {
    const auto first = usable_.lower_bound({context, ""});
    return first != usable_.end() && first->first.first == context;
}

std::string Translation::wording(std::string_view context, std::string_view english) const {
    const TranslationEntry* entry = find(context, english);
    return entry ? entry->wordings.front() : std::string(english);
}

std::string Translation::wording(std::string_view one, std::string_view many, size_t count) const {
    const TranslationEntry* entry = find("", one);
    if (!entry || entry->wordings.size() != plurals_.forms()) return Catalogue::wording(one, many, count);
    return entry->wordings[plurals_.formFor(count)];
}

std::string Translation::header(std::string_view key) const {
    for (const std::string_view line : split(header_, '\n')) {
        const size_t colon = line.find(':');
        if (colon != std::string_view::npos && lowerCase(trimmed(line.substr(0, colon))) == lowerCase(key))
            return oneLine(trimmed(line.substr(colon + 1)));
    }
    return "";
}

std::vector<Problem> Translation::misfits() const {
    std::vector<Problem> problems;
    for (const TranslationEntry& entry : entries_) {
        if (!entry.isUsable() || entry.source.empty()) continue;
        const auto fits = [&](const std::string& text) { return valuesFit(entry, text); };
        if (!entry.pluralSource.empty() && entry.wordings.size() != plurals_.forms()) {
            problems.push_back(
                {file_, entry.line,
                 tr("{} needs as many forms as Plural-Forms says: {}", inQuotes(entry.source), plurals_.forms())});
        } else if (!std::all_of(entry.wordings.begin(), entry.wordings.end(), fits)) {
            problems.push_back(
                {file_, entry.line, tr("the translation of {} must have the same {{}}", inQuotes(entry.source))});
        }
    }
    return problems;
}

}  // namespace hitbox
