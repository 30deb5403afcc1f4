#include "records/versions.h"

#include <algorithm>
#include <ctime>

namespace hitbox {
namespace {

void addVersion(std::vector<Version>& list, Version version) {
    const auto same =
        std::find_if(list.begin(), list.end(), [&](const Version& other) { return other.text == version.text; });
    if (same != list.end()) {
        version.source = same->source;
        version.time = std::max(version.time, same->time);
        list.erase(same);
    }
    list.insert(
        std::find_if(list.begin(), list.end(), [&](const Version& other) { return other.time <= version.time; }),
        version);
    if (list.size() <= kMostVersions) return;
    // From the back, so that of two from the same second the earlier goes. The newest always stays.
    list.erase(std::prev(std::min_element(list.rbegin(), std::prev(list.rend()), lessPrecious).base()));
}

}  // namespace

bool lessPrecious(const Version& a, const Version& b) {
    const auto worth = [](const Version& version) {
        return std::pair(version.source != Version::Source::Opened, version.time);
    };
    return worth(a) < worth(b);
}

void keepVersion(Versions& versions, const std::string& key, const std::string& text, Version::Source source) {
    std::vector<Version>& list = versions[key];
    // A clock that has been put back must not bury the newest version.
    const int64_t time = std::max<int64_t>(std::time(nullptr), list.empty() ? 0 : list.front().time);
    addVersion(list, {text, source, time});
}

Versions joined(const Versions& mine, Versions theirs) {
    for (const auto& [key, list] : mine) {
        std::vector<Version>& all = theirs[key];
        std::for_each(list.rbegin(), list.rend(), [&](const Version& version) { addVersion(all, version); });
    }
    return theirs;
}

}  // namespace hitbox
