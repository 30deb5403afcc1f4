#include "authoring/front_matter.h"

#include <algorithm>

#include "base/text.h"
#include "base/toml_quoted.h"
#include "base/typography.h"
#include "course/page_file.h"

namespace hitbox {
namespace {

size_t endOfLine(std::string_view text, size_t at) {
    return std::min(text.find('\n', at), text.size());
}

bool opensQuote(char letter) {
    return letter == '"' || letter == '\'' || letter == '#';
}

/// `"My Key" . B` gives `my key.b`.
std::string plainKey(std::string_view written) {
    const std::string bare = lowerCase(replaced(replaced(withPlainPunctuation(written), "\"", ""), "'", ""));
    std::string key;
    for (const std::string_view part : split(bare, '.')) key.append(key.empty() ? "" : ".").append(trimmed(part));
    return key;
}

std::string dotted(std::string_view table, std::string_view key) {
    return std::string(table) + (table.empty() || key.empty() ? "" : ".") + std::string(key);
}

}  // namespace

FrontMatter::FrontMatter(std::string page) : page_(std::move(page)) {
    scan();
}

void FrontMatter::scan() {
    statements_.clear();
    start_ = end_ = bodyStart_ = 0;
    for (size_t at = 0; at < page_.size() && end_ == 0;) {
        const size_t next = std::min(endOfLine(page_, at) + 1, page_.size());
        const std::string_view line = std::string_view(page_).substr(at, next - at);
        const bool fence = line.find('+') != std::string_view::npos && trimmed(withPlainPunctuation(line)) == "+++";
        if (fence && start_ != 0) {
            end_ = at;
            bodyStart_ = next;
        } else if (fence) {
            start_ = next;
        }
        at = next;
    }
    std::string table;
    for (size_t at = start_; at < end_;) at = scanStatement(at, table);
}

size_t FrontMatter::scanStatement(size_t at, std::string& table) {
    const std::string_view text = std::string_view(page_).substr(0, end_);
    const size_t lineEnd = endOfLine(text, at);
    const std::string_view whole = text.substr(at, lineEnd - at);
    const std::string line(trimmed(withPlainPunctuation(whole)));
    if (line.starts_with('[')) {
        const std::string_view name = std::string_view(line).substr(std::min(line.find_first_not_of('['), line.size()));
        table = plainKey(name.substr(0, name.find(']')));
        statements_.push_back({table, "", at, lineEnd, lineEnd, lineEnd + 1});
        return lineEnd + 1;
    }
    const size_t equals = whole.find('=');
    if (line.starts_with('#') || equals == std::string_view::npos) return lineEnd + 1;

    const size_t valueStart = text.find_first_not_of(" \t", at + equals + 1);
    size_t valueEnd = valueStart;
    size_t place = valueStart;
    for (int depth = 0; place < text.size() && (depth > 0 || text[place] != '\n');) {
        const char letter = text[place];
        if (letter == '[' || letter == '{') ++depth;
        if (letter == ']' || letter == '}') --depth;
        place = opensQuote(letter) ? endOfQuoted(text, place) : place + 1;
        if (letter != '#' && letter != ' ' && letter != '\t' && letter != '\n') valueEnd = place;
    }
    // A bracket or a quote that is never closed must not swallow the keys after it.
    if (place >= text.size()) place = valueEnd = lineEnd;
    statements_.push_back({table, plainKey(whole.substr(0, equals)), at, valueStart, valueEnd, place + 1});
    return place + 1;
}

TomlField FrontMatter::parsed(const std::string& file) const {
    return frontMatterOf(page_, file);
}

const FrontMatter::Statement* FrontMatter::find(std::string_view table, std::string_view key) const {
    for (const Statement& statement : statements_) {
        if (statement.table == table && statement.key == key) return &statement;
    }
    return nullptr;
}

bool FrontMatter::hasTable(std::string_view table) const {
    return find(table, "") != nullptr;
}

std::optional<std::string> FrontMatter::valueOf(std::string_view table, std::string_view key) const {
    const Statement* found = find(table, key);
    if (found == nullptr) return std::nullopt;
    return page_.substr(found->valueStart, found->valueEnd - found->valueStart);
}

std::string FrontMatter::textOf(std::string_view table, std::string_view key) const {
    const std::optional<std::string> value = valueOf(table, key);
    try {
        return value ? TomlField::parse("value = " + *value, "").textOr("value") : "";
    } catch (const InputError&) {
        return "";
    }
}

std::optional<int> FrontMatter::number() const {
    constexpr size_t kMostDigits = 6;
    const std::string digits = replaced(trimmed(withPlainPunctuation(valueOf("", "number").value_or(""))), "_", "");
    if (digits.empty() || digits.size() > kMostDigits || digits.find_first_not_of("0123456789") != std::string::npos)
        return std::nullopt;
    return std::stoi(digits);
}

void FrontMatter::replace(size_t start, size_t end, const std::string& text) {
    page_.replace(start, end - start, text);
    scan();
}

void FrontMatter::set(std::string_view table, std::string_view key, const std::string& value) {
    if (!exists()) return;
    if (const Statement* found = find(table, key)) return replace(found->valueStart, found->valueEnd, value);
    remove(table, key);
    size_t place = start_;
    for (const Statement& statement : statements_) {
        if (statement.table == table) place = statement.end;
    }
    replace(place, place, std::string(key) + " = " + value + "\n");
}

void FrontMatter::remove(std::string_view table, std::string_view key) {
    const std::string path = dotted(table, key);
    for (size_t index = statements_.size(); index-- > 0;) {
        const Statement& statement = statements_[index];
        if (!(dotted(statement.table, statement.key) + ".").starts_with(path + ".")) continue;
        // A table takes with it the blank line that set it off.
        const bool setOff = statement.key.empty() && page_.compare(statement.start - 2, 2, "\n\n") == 0;
        const size_t start = statement.start - (setOff ? 1 : 0);
        page_.erase(start, statement.end - start);
    }
    scan();
}

void FrontMatter::append(const std::string& lines) {
    if (exists()) replace(end_, end_, lines);
}

std::vector<FrontMatter::Stretch> FrontMatter::placesOfDestinations() const {
    std::vector<Stretch> places;
    for (const Statement& statement : statements_) {
        const std::string path = dotted(statement.table, statement.key);
        if (statement.key.empty() || (path != "goto" && path != "goto.page")) continue;
        // In an inline table, only the value of "page" counts.
        bool counts = true;
        size_t wordStart = statement.valueStart;
        for (size_t at = statement.valueStart; at < statement.valueEnd;) {
            const char letter = page_[at];
            size_t end = opensQuote(letter) ? endOfQuoted(page_, at) : at + 1;
            const bool digit = letter >= '0' && letter <= '9';
            if (digit) end = page_.find_first_not_of("0123456789_", at);
            if (letter == '=') counts = plainKey(page_.substr(wordStart, at - wordStart)) == "page";
            if (letter == '{' || letter == ',') wordStart = end;
            if (letter == '}') counts = true;
            if (counts && (digit || (letter != '#' && plainKey(page_.substr(at, end - at)) == "end")))
                places.push_back({at, end - at});
            at = end;
        }
    }
    return places;
}

std::vector<std::string> FrontMatter::destinations() const {
    std::vector<std::string> all;
    for (const Stretch& place : placesOfDestinations())
        all.push_back(replaced(plainKey(page_.substr(place.start, place.size)), "_", ""));
    return all;
}

void FrontMatter::redirect(const std::function<std::string(const std::string&)>& to) {
    const std::vector<Stretch> places = placesOfDestinations();
    const std::vector<std::string> before = destinations();
    for (size_t index = places.size(); index-- > 0;) {
        const std::string after = to(before[index]);
        if (after != before[index])
            page_.replace(places[index].start, places[index].size, after == "end" ? tomlString(after) : after);
    }
    scan();
}

std::string keysText(const std::string& toml, std::string_view key) {
    return FrontMatter("+++\n" + toml + "\n+++\n").textOf("", key);
}

}  // namespace hitbox
