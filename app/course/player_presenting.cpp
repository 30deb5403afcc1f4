// A presentation has a record and a place of its own, which are never saved.
#include "course/player.h"

namespace hitbox {

TaskOutcome Player::outcomeOfOwn(const std::string& pageId) const {
    const auto own = progress_->courses.find(course_->id);
    return own == progress_->courses.end() ? TaskOutcome::Open : own->second.outcomeOf(pageId);
}

Player::Place Player::place() const {
    return {index_, visit_, trail_, unstarted_};
}

void Player::returnTo(Place left) {
    index_ = left.index;
    visit_ = std::move(left.visit);
    trail_ = std::move(left.trail);
    unstarted_ = left.unstarted;
    ++visitNumber_;
    finishes_ = 0;
}

void Player::setPresenting(bool presenting) {
    if (presenting_ == presenting) return;
    presenting_ = presenting;
    leftToTryAgain_.reset();
    std::optional<Place> other = std::exchange(otherPlace_, place());
    if (!presenting) {
        other ? returnTo(std::move(*other)) : resume();
        pausedAt_ = {visitNumber_, visit_.turnsShown};
        return;
    }
    // A clicker's button stops a presentation as easily as it starts one, so that must not lose the class's place.
    if (other && pausedAt_ == std::pair(visitNumber_, visit_.turnsShown)) return returnTo(std::move(*other));
    presented_ = {.seen = {page().id}, .path = {page().id}};
    trail_.clear();
    if (visit_.replayed || visit_.secondGo || visit_.freshPage) return open(index_);
    if (page().task && page().task->isQuestion()) takeBackAnswer();
}

}  // namespace hitbox
