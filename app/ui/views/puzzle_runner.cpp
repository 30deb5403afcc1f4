#include "ui/views/puzzle_runner.h"

namespace hitbox {

bool PuzzleRunner::update(Host& host, Player& player) {
    const PuzzleWork& work = player.visit().puzzle;
    if (!work.submitted) {
        // Code that never ends must not run on behind a page that has been left.
        if (std::exchange(page_, nullptr)) judge_.reset();
        return false;
    }
    if (!judge_) judge_.emplace(host.makeScriptWorker());
    if (page_ != &player.page() || filling_ != work.filling) {
        page_ = &player.page();
        filling_ = work.filling;
        judge_->start(*page_, filling_);
    }
    const std::optional<Judgement> judgement = judge_->poll();
    if (!judgement) return false;
    page_ = nullptr;
    player.takeJudgement(*judgement);
    return true;
}

}  // namespace hitbox
