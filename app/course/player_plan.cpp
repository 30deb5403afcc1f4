// How a Player follows a lesson plan in place of the course's GOTOs.
#include "course/player.h"

namespace hitbox {

bool Player::adoptPlan(const Plan& plan) {
    std::vector<size_t> pages = pagesOf(plan, *course_);
    if (pages.empty()) return false;
    plan_ = plan;
    planned_ = {plan.shownTitle(), std::move(pages)};
    return true;
}

void Player::openAfresh(size_t index) {
    // Back must not lead out of the plan, to wherever the learner was before.
    earned().path.clear();
    trail_.clear();
    jumpTo(index);
}

void Player::startPlan(const Plan& plan) {
    const bool goesOn = plan_ && !presenting_ && planned_.pages == pagesOf(plan, *course_);
    if (goesOn) return resumePlan(plan);
    if (adoptPlan(plan)) openAfresh(planned_.pages.front());
}

void Player::resumePlan(const Plan& plan) {
    if (!adoptPlan(plan) || planned_.has(index_)) return;
    const std::vector<size_t> left = pagesLeft(planned_, *course_, record());
    openAfresh(left.empty() ? planned_.pages.front() : left.front());
}

void Player::leavePlan() {
    plan_.reset();
    finishes_ = 0;
}

size_t Player::latestPlannedPage() const {
    const std::vector<std::string>& path = record().path;
    for (size_t count = path.size(); count > 0; --count) {
        const std::optional<size_t> index = course_->indexOfId(path[count - 1]);
        if (index && planned_.has(*index)) return *index;
    }
    return planned_.pages.front();
}

Exit Player::plannedExit() const {
    // A link may lead to a page that the plan does not have. From there, the way on is back to the plan.
    if (!planned_.has(index_)) return {course_->pages[latestPlannedPage()].number};
    const size_t next = planned_.placeOf(index_) + 1;
    return next < planned_.pages.size() ? Exit{course_->pages[planned_.pages[next]].number} : Exit{};
}

size_t Player::pageBefore() const {
    if (plan_ && !planned_.has(index_)) return latestPlannedPage();
    const std::vector<size_t>& order = plan_ ? planned_.pages : route_;
    return order[std::max<size_t>(plan_ ? planned_.placeOf(index_) : placeInRoute(index_), 1) - 1];
}

}  // namespace hitbox
