#include "course/route.h"

namespace hitbox {

std::map<size_t, Prerequisite> prerequisites(const Course& course) {
    struct Entrance {
        const Page* from;
        const Exit* exit;
    };
    std::map<size_t, std::vector<Entrance>> entrances;
    std::map<std::string, size_t> awarding;
    for (size_t index = 0; index < course.pages.size(); ++index) {
        const Page& page = course.pages[index];
        if (!page.badge.empty()) awarding.emplace(page.badge, index);
        for (const Exit& exit : page.exits) {
            if (const auto target = exit.page ? course.indexOfNumber(*exit.page) : std::nullopt)
                entrances[*target].push_back({&page, &exit});
        }
    }

    std::map<size_t, Prerequisite> demands;
    for (const auto& [target, ways] : entrances) {
        const auto guarded =
            std::find_if(ways.begin(), ways.end(), [](const Entrance& way) { return !way.exit->ifBadge.empty(); });
        // Everyone reaches the first page without a GOTO.
        if (target == 0 || guarded == ways.end()) continue;
        const std::string& badge = guarded->exit->ifBadge;
        const bool always = std::all_of(ways.begin(), ways.end(), [&](const Entrance& way) {
            return way.exit->ifBadge == badge || way.from->badge == badge;
        });
        if (always && awarding.count(badge) != 0) demands[target] = {badge, awarding[badge]};
    }
    return demands;
}

}  // namespace hitbox
