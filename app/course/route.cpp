#include "course/route.h"

#include <set>

namespace hitbox {
namespace {

using PageLinks = std::vector<std::set<size_t>>;

/// Those of `starts` to which no earlier one leads, by way of pages that are not `closed`.
std::vector<size_t> notReachedFromEarlier(const std::vector<size_t>& starts, const PageLinks& links,
                                          std::vector<bool> closed) {
    std::vector<size_t> kept;
    for (const size_t start : starts) {
        if (closed[start]) continue;
        kept.push_back(start);
        closed[start] = true;
        for (std::vector<size_t> open{start}; !open.empty();) {
            const size_t page = open.back();
            open.pop_back();
            for (const size_t target : links[page]) {
                if (!closed[target]) open.push_back(target);
                closed[target] = true;
            }
        }
    }
    return kept;
}

/// The lowest of the pages on offer that no other must come before. Pages that lead to each other go by number.
size_t firstOnOffer(const std::set<size_t>& offered, const PageLinks& links, const std::vector<bool>& placed) {
    if (offered.size() == 1) return *offered.begin();
    const std::vector<size_t> rising = notReachedFromEarlier({offered.begin(), offered.end()}, links, placed);
    return notReachedFromEarlier({rising.rbegin(), rising.rend()}, links, placed).back();
}

}  // namespace

std::vector<size_t> routeOrder(const Course& course) {
    PageLinks links(course.pages.size());
    for (size_t index = 0; index < links.size(); ++index) {
        for (const Exit& exit : course.pages[index].exits) {
            if (const auto target = exit.page ? course.indexOfNumber(*exit.page) : std::nullopt)
                links[index].insert(*target);
        }
    }
    std::vector<size_t> order;
    std::vector<bool> placed(links.size());
    std::set<size_t> offered;
    while (order.size() < links.size()) {
        // The first page, and later any that no GOTO leads to.
        if (offered.empty())
            offered.insert(static_cast<size_t>(std::find(placed.begin(), placed.end(), false) - placed.begin()));
        const size_t next = firstOnOffer(offered, links, placed);
        order.push_back(next);
        placed[next] = true;
        offered.erase(next);
        for (const size_t target : links[next]) {
            if (!placed[target]) offered.insert(target);
        }
    }
    return order;
}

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
