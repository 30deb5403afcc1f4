// How a Player goes on in another language.
#include "course/passages.h"
#include "course/player.h"

namespace hitbox {
namespace {

/// What the checker said is in no page, and is left out.
std::vector<Remark> remarksReworded(const std::vector<Remark>& remarks, Task before, Task after) {
    const std::vector<Prose*> was = proseOfTask(before);
    const std::vector<Prose*> now = proseOfTask(after);
    std::vector<Remark> reworded;
    for (const Remark& remark : remarks) {
        const std::string said = markdownOf(remark.text);
        for (size_t index = 0; index < std::min(was.size(), now.size()); ++index) {
            if (markdownOf(*was[index]) != said) continue;
            reworded.push_back({remark.tone, *now[index]});
            break;
        }
    }
    return reworded;
}

}  // namespace

void Player::carryOnFrom(const Player& other) {
    if (!other.plan_ || !adoptPlan(*other.plan_)) plan_.reset();
    index_ = other.index_;
    finishes_ = other.finishes_;
    unstarted_ = other.unstarted_;
    presenting_ = other.presenting_;
    language_ = other.language_;
    visit_ = other.visit_;
    const auto reword = [&](Exhibit& exhibit, size_t turn) {
        const auto rename = [&](Scene& scene) { takeWordsOf(page().scene, scene); };
        exhibit.scene.rewrite(rename);
        rename(exhibit.scripted);
        if (exhibit.puzzle.sceneBeforeEvidence) rename(*exhibit.puzzle.sceneBeforeEvidence);
        exhibit.staging.drawings = tableauAt(page(), turn).staging.drawings;
    };
    reword(visit_, visit_.turnsShown);
    if (visit_.beforeSolution) reword(*visit_.beforeSolution, turnOfTask(page()));
    if (page().task) visit_.remarks = remarksReworded(visit_.remarks, *other.page().task, *page().task);
}

}  // namespace hitbox
