#include "authoring/page_order.h"

#include <set>

#include "authoring/front_matter.h"
#include "base/message.h"
#include "base/text.h"
#include "base/unicode.h"
#include "course/course_file.h"

namespace hitbox {
namespace {

constexpr int kNumberStep = 10;

/// Destinations are as FrontMatter gives them.
using Redirections = std::map<std::string, std::string>;

void changePage(Manuscript& manuscript, const std::string& path, const std::function<void(FrontMatter&)>& change) {
    FrontMatter front(manuscript.textOf(path));
    change(front);
    if (front.page() != manuscript.textOf(path)) manuscript.write(path, front.page());
}

void redirectPage(Manuscript& manuscript, const std::string& path, const Redirections& redirections) {
    changePage(manuscript, path, [&](FrontMatter& front) {
        front.redirect([&](const std::string& destination) {
            const auto found = redirections.find(destination);
            return found == redirections.end() ? destination : found->second;
        });
    });
}

std::optional<int> numberOfPage(const Manuscript& manuscript, const std::string& path) {
    const auto found = manuscript.texts.find(path);
    return found == manuscript.texts.end() ? std::nullopt : found->second.heading().number;
}

/// Gives pages, by path, new numbers.
void renumber(Manuscript& manuscript, const std::map<std::string, int>& numbers) {
    Redirections redirections;
    for (const auto& [path, number] : numbers) {
        const std::string written = std::to_string(number);
        if (const std::optional<int> old = numberOfPage(manuscript, path)) redirections[std::to_string(*old)] = written;
        changePage(manuscript, path, [&](FrontMatter& front) { front.set("", "number", written); });
    }
    if (redirections.empty()) return;
    for (const std::string& path : manuscript.pages()) redirectPage(manuscript, path, redirections);
}

/// The pages with higher numbers than this one, and those numbers, in order.
std::vector<std::pair<std::string, int>> pagesAbove(const Manuscript& manuscript, int number) {
    std::vector<std::pair<std::string, int>> above;
    for (const std::string& path : manuscript.pages()) {
        if (const std::optional<int> own = numberOfPage(manuscript, path); own > number) above.emplace_back(path, *own);
    }
    return above;
}

std::string destinationAbove(const Manuscript& manuscript, int number) {
    const auto above = pagesAbove(manuscript, number);
    return above.empty() ? "end" : std::to_string(above.front().second);
}

/// Where a page's GOTOs go on to: the next page if one of them does, and otherwise the last that asks for no badge.
std::string wayOnFrom(const FrontMatter& front, const std::string& next) {
    const std::vector<std::string> destinations = front.destinations();
    if (std::count(destinations.begin(), destinations.end(), next) > 0) return next;
    std::string way = next;
    try {
        const TomlField keys = front.parsed("");
        const std::span<const TomlField> exits = keys.itemsOf("goto");
        for (size_t index = 0; index < std::min(exits.size(), destinations.size()); ++index) {
            const TomlField& exit = exits[index];
            if (!exit.isTable() || (!exit.find("if_badge") && !exit.find("unless_badge"))) way = destinations[index];
        }
    } catch (const InputError&) {
        if (!destinations.empty()) way = destinations.back();
    }
    return way;
}

/// A free number just above this one. Without a gap, the pages that follow move up as far as the first gap.
int makeRoomAbove(Manuscript& manuscript, int number) {
    const auto above = pagesAbove(manuscript, number);
    const int gap = above.empty() ? 2 * kNumberStep : above.front().second - number;
    if (gap > 1) return number + std::min(kNumberStep, gap / 2);
    std::map<std::string, int> shifted;
    int taken = number + 1;
    for (const auto& [path, own] : above) {
        if (own > taken) break;
        shifted[path] = taken = own + 1;
    }
    renumber(manuscript, shifted);
    return number + 1;
}

void setGoto(FrontMatter& front, const std::string& destination) {
    front.set("", "goto", destination == "end" ? tomlString(destination) : destination);
}

/// The part or chapter that one page begins is begun by the next instead, unless that begins its own.
void passOnHeadings(Manuscript& manuscript, const std::string& from, const std::string& to) {
    changePage(manuscript, to, [&](FrontMatter& later) {
        if (later.valueOf("", "part") || later.valueOf("", "chapter")) return;
        changePage(manuscript, from, [&](FrontMatter& earlier) {
            for (const std::string_view key : {"part", "chapter"}) {
                if (const std::optional<std::string> value = earlier.valueOf("", key)) later.set("", key, *value);
                earlier.remove("", key);
            }
        });
    });
}

/// What progress would remember the page by. File systems may ignore letter case.
std::string idOfFileName(const std::string& path) {
    const std::string stem = caseFolded(path.substr(0, path.rfind('.')));
    const size_t start = stem.find_first_not_of("0123456789-_. ");
    return start == std::string::npos ? stem : stem.substr(start);
}

}  // namespace

std::string fileNameFor(const Manuscript& manuscript, int number, const std::string& title,
                        const std::string& ownPath) {
    std::set<std::string> taken;
    for (const auto& [path, file] : manuscript.texts) {
        if (!isPagePath(path) || path == ownPath) continue;
        taken.insert(idOfFileName(path));
        taken.insert(caseFolded(file.heading().id));
    }
    const std::string words = asFileName(title);
    const std::string stem = fmt::format("{:03}-{}", number, words.empty() ? "page" : words);
    std::string name = stem + ".md";
    for (int copy = 2; taken.count(idOfFileName(name)) != 0; ++copy) name = fmt::format("{}-{}.md", stem, copy);
    return name;
}

std::string insertPage(Manuscript& manuscript, const std::string& after, const std::string& text) {
    const std::vector<std::string> pages = manuscript.pages();
    if (pages.size() >= kMaxPages) throw InputError(tooManyPages(manuscript.name));
    std::string before = after;
    if (!isPagePath(after) || !numberOfPage(manuscript, after)) {
        const auto numbered = pagesAbove(manuscript, -1);
        before = numbered.empty() ? "" : numbered.back().first;
    }
    const int number = makeRoomAbove(manuscript, numberOfPage(manuscript, before).value_or(0));
    const std::string next = destinationAbove(manuscript, number);
    const std::string wayOn = wayOnFrom(FrontMatter(manuscript.textOf(before)), next);
    if (!before.empty()) redirectPage(manuscript, before, {{wayOn, std::to_string(number)}});

    FrontMatter front(text);
    for (const std::string_view key : {"id", "part", "goto"}) front.remove("", key);
    front.set("", "number", std::to_string(number));
    if (wayOn != next) setGoto(front, wayOn);
    const std::string path = fileNameFor(manuscript, number, front.textOf("", "title"));
    manuscript.write(path, front.page());
    return path;
}

std::string duplicatePage(Manuscript& manuscript, const std::string& path) {
    FrontMatter front(manuscript.textOf(path));
    front.set("", "title", tomlString(tr("{} copy", front.textOf("", "title"))));
    return insertPage(manuscript, path, front.page());
}

void removePage(Manuscript& manuscript, const std::string& path) {
    const FrontMatter removed(manuscript.textOf(path));
    manuscript.texts.erase(path);
    const std::optional<int> number = removed.number();
    if (!number) return;
    // A page with the same number inherits all that was this one's.
    const auto from = pagesAbove(manuscript, *number - 1);
    if (!from.empty() && from.front().second == *number) return;

    const std::string own = std::to_string(*number);
    const std::string next = destinationAbove(manuscript, *number);
    std::string wayOn = wayOnFrom(removed, next);
    if (wayOn == own) wayOn = next;
    std::string before;
    for (const std::string& other : manuscript.pages()) {
        redirectPage(manuscript, other, {{own, wayOn}});
        if (numberOfPage(manuscript, other).value_or(*number) < *number) before = other;
    }
    if (!before.empty() && wayOn != next) {
        changePage(manuscript, before, [&](FrontMatter& front) {
            if (front.destinations().empty()) setGoto(front, wayOn);
        });
    }
    if (from.empty()) return;
    // The chapter or the part that it began now begins with the next page.
    changePage(manuscript, from.front().first, [&](FrontMatter& front) {
        if (front.valueOf("", "part")) return;
        for (const std::string_view key : {"part", "chapter"}) {
            const std::optional<std::string> value = removed.valueOf("", key);
            if (value && !front.valueOf("", key)) front.set("", key, *value);
        }
    });
}

void exchangePages(Manuscript& manuscript, const std::string& one, const std::string& other) {
    const std::optional<int> first = numberOfPage(manuscript, one);
    const std::optional<int> second = numberOfPage(manuscript, other);
    if (!first || !second) return;
    if (*first > *second) return exchangePages(manuscript, other, one);
    passOnHeadings(manuscript, one, other);
    const std::string low = std::to_string(*first);
    const std::string high = std::to_string(*second);
    const std::string next = destinationAbove(manuscript, *second);
    const std::string wayOn = wayOnFrom(FrontMatter(manuscript.textOf(other)), next);
    if (wayOnFrom(FrontMatter(manuscript.textOf(one)), high) != high || wayOn == low || wayOn == high)
        return renumber(manuscript, {{one, *second}, {other, *first}});

    for (const std::string& path : manuscript.pages()) {
        Redirections redirections{{low, high}, {high, low}};
        if (numberOfPage(manuscript, path) < first) redirections.erase(low);
        if (path == one) redirections[high] = wayOn;
        if (path == other) redirections[wayOn] = high;
        redirectPage(manuscript, path, redirections);
    }
    changePage(manuscript, one, [&](FrontMatter& front) {
        front.set("", "number", high);
        if (front.destinations().empty() && wayOn != next) setGoto(front, wayOn);
    });
    changePage(manuscript, other, [&](FrontMatter& front) {
        front.set("", "number", low);
        if (front.valueOf("", "goto") == high) front.remove("", "goto");
    });
}

std::string renamePage(Manuscript& manuscript, const std::string& path, const std::string& title,
                       std::string_view fileName) {
    std::string name = oneLine(trimmed(fileName));
    if (!lowerCase(name).ends_with(".md")) name += ".md";
    if (name != path && (name.find_first_of(R"(/\:*?"<>|)") != std::string::npos || !isCourseFile(name)))
        throw InputError(tr("A page's file cannot be called {}. Use letters, digits and dashes.", inQuotes(name)));
    for (const auto& [other, file] : manuscript.texts) {
        if (other != path && caseFolded(other) == caseFolded(name))
            throw InputError(tr("Another page's file is called {}.", inQuotes(other)));
    }
    FrontMatter front(manuscript.textOf(path));
    if (front.textOf("", "title") != title) front.set("", "title", tomlString(title));
    manuscript.texts.erase(path);
    manuscript.write(name, front.page());
    return name;
}

}  // namespace hitbox
