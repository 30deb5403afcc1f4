// Whose the files are in a folder like Google Classroom's, which keeps the names that learners gave them.
#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "base/text.h"
#include "base/unicode.h"
#include "classroom/names.h"
#include "classroom/owners.h"

namespace hitbox {
namespace {

constexpr std::string_view kDash = " - ";

std::string originalStem(const FoundFile& found) {
    return copyName(stemOf(found.file.steps.back())).original;
}

/// What stands before the first dash, and after the last.
std::optional<std::array<std::string, 2>> sidesOfDash(const std::string& stem) {
    const size_t first = stem.find(kDash);
    if (first == std::string::npos) return std::nullopt;
    return std::array{stem.substr(0, first), stem.substr(stem.rfind(kDash) + kDash.size())};
}

int likenessToAName(std::string_view text) {
    if (withoutHitboxWords(text) != text || text.empty()) return -2;
    if (text.find_first_of("0123456789") != std::string_view::npos) return 0;
    size_t at = 0;
    const CharacterClass first = classOf(nextCodePoint(text, at));
    if (first == CharacterClass::CaselessLetter) return 2;
    return (first == CharacterClass::Capital ? 1 : 0) + (words(text).size() > 1 ? 1 : 0);
}

/// Classroom writes "Ann Lee - game.js", and Google Forms "game - Ann Lee.js". One folder has one habit.
size_t sideOfTheName(const std::vector<FoundFile*>& files) {
    std::array<std::set<std::string>, 2> different;
    for (const FoundFile* found : files) {
        const auto sides = sidesOfDash(originalStem(*found));
        for (size_t side = 0; sides && side < 2; ++side) different[side].insert((*sides)[side]);
    }
    const auto evidence = [&](size_t side) {
        int sum = 0;
        for (const std::string& text : different[side]) sum += likenessToAName(text);
        return std::pair(sum, different[side].size());
    };
    return evidence(1) > evidence(0) ? 1 : 0;
}

/// The endings such as "_collide" that follow more than one prefix, which is then a learner's name.
std::set<std::string> sharedEndings(const std::vector<FoundFile*>& files) {
    std::map<std::string, std::set<std::string>> prefixes;
    for (const FoundFile* found : files) {
        const std::string stem = originalStem(*found);
        const size_t cut = stem.rfind('_');
        if (cut != std::string::npos && cut > 0) prefixes[stem.substr(cut)].insert(stem.substr(0, cut));
    }
    std::set<std::string> endings;
    for (const auto& [ending, before] : prefixes) {
        if (before.size() > 1) endings.insert(ending);
    }
    return endings;
}

/// The longest run of the stem's words that is a known name.
std::string knownNameIn(const std::string& stem, const std::map<std::string, std::string>& known) {
    constexpr size_t kMostWordsOfAName = 6;
    const std::string key = nameKey(stem);
    const std::vector<std::string_view> parts = words(key);
    for (size_t count = std::min(parts.size(), kMostWordsOfAName); count > 0; --count) {
        for (size_t first = 0; first + count <= parts.size(); ++first) {
            const std::string_view last = parts[first + count - 1];
            const auto name = known.find(std::string(&parts[first].front(), &last.back() + 1));
            if (name != known.end()) return name->second;
        }
    }
    return {};
}

}  // namespace

bool areNamedForSeveral(const std::vector<FoundFile*>& files) {
    const size_t side = sideOfTheName(files);
    std::set<std::string> names;
    for (const FoundFile* found : files) {
        if (const auto sides = sidesOfDash(originalStem(*found))) names.insert(nameKey((*sides)[side]));
    }
    return names.size() > 1 || !sharedEndings(files).empty();
}

std::vector<FileOwner> ownersOfLooseFiles(const std::vector<FoundFile*>& files, const std::string& place) {
    const size_t side = sideOfTheName(files);
    const std::set<std::string> endings = sharedEndings(files);
    std::vector<FileOwner> owners;
    std::map<std::string, std::string> known;
    for (FoundFile* found : files) {
        const std::string& fileName = found->file.steps.back();
        const std::string stem = originalStem(*found);
        std::string ownName = fileName;
        std::string name;
        found->alone = true;
        if (const auto sides = sidesOfDash(stem)) {
            name = (*sides)[side];
            const size_t affix = name.size() + kDash.size();
            ownName.erase(side == 0 ? 0 : stem.size() - affix, affix);
            found->alone = false;
        } else if (found->handIn && !found->handIn->learner.empty()) {
            name = found->handIn->learner;
        } else if (mayBeProgress(fileName)) {
            name = withoutHitboxWords(stem);
        } else if (const size_t cut = stem.rfind('_'); cut != std::string::npos && endings.contains(stem.substr(cut))) {
            name = stem.substr(0, cut);
        }
        if (!nameKey(name).empty()) known.emplace(nameKey(name), name);
        placeInWork(*found, {ownName}, name);
        owners.push_back({.name = name, .key = nameKey(name), .place = place, .files = {found}});
    }

    for (FileOwner& owner : owners) {
        if (!owner.key.empty()) continue;
        const FoundFile& found = *owner.files.front();
        owner.name = knownNameIn(originalStem(found), known);
        // With no name in it, "game (1).js" is another learner's, and not a second attempt at "game.js".
        if (owner.name.empty()) owner.name = stemOf(found.file.steps.back());
        if (!mayBeProgress(found.file.steps.back())) {
            owner.key = nameKey(owner.name);
        } else if (files.size() == 1 && !place.empty() && !isZipName(place)) {
            owner.name = place.substr(place.rfind('/') + 1);
        }
    }
    return owners;
}

}  // namespace hitbox
