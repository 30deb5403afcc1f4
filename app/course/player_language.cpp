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

/// The one on the same numbers, if any. Other words may rule a variation out.
const Page* counterpartAmong(const std::vector<Page>& freshPages, const Page& fresh) {
    const auto found = std::find_if(freshPages.begin(), freshPages.end(), [&](const Page& candidate) {
        return std::equal(candidate.scene.shapes.begin(), candidate.scene.shapes.end(), fresh.scene.shapes.begin(),
                          fresh.scene.shapes.end(),
                          [](const SceneShape& one, const SceneShape& other) { return one.shape == other.shape; });
    });
    return found == freshPages.end() ? nullptr : &*found;
}

}  // namespace

void Player::carryOnFrom(const Player& other) {
    if (!other.plan_ || !adoptPlan(*other.plan_)) plan_.reset();
    index_ = other.index_;
    finishes_ = other.finishes_;
    unstarted_ = other.unstarted_;
    presenting_ = other.presenting_;
    language_ = other.language_;
    presented_ = other.presented_;
    leftToTryAgain_ = other.leftToTryAgain_;
    // The other's fresh pages end with it.
    for (const auto& [index, shown] : other.answersInMind_) {
        for (const Page* fresh : shown)
            answersInMind_[index].insert(fresh ? counterpartAmong(freshPagesAt(index), *fresh) : nullptr);
    }
    visit_ = other.visit_;
    if (visit_.freshPage) {
        visit_.freshPage = counterpartAmong(freshPagesAt(index_), *visit_.freshPage);
        if (!visit_.freshPage) return reopen(index_);
    }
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
