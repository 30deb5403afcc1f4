#include "games/all_games.h"

#include "games/bounce/bounce.h"
#include "games/collector/collector.h"
#include "games/platformer/platformer.h"

namespace hitbox {

std::span<const GameKind* const> allGames() {
    static const std::array kGames{&collector::kind(), &platformer::kind(), &bounce::kind()};
    return kGames;
}

const GameKind* gameRefereedBy(std::string_view task) {
    for (const GameKind* kind : allGames()) {
        if (std::count(kind->refereeTasks.begin(), kind->refereeTasks.end(), task) > 0) return kind;
    }
    return nullptr;
}

std::vector<std::string_view> gameIds() {
    std::vector<std::string_view> ids;
    for (const GameKind* kind : allGames()) ids.push_back(kind->id);
    return ids;
}

}  // namespace hitbox
