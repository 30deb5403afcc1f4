#pragma once

#include "course/plan.h"
#include "records/kept_plans.h"

namespace hitbox {

/// The plans that are kept for one course: the one that is being followed, and the teacher's own, each under a number.
class PlanShelf {
public:
    /// Both must outlive the shelf.
    PlanShelf(KeptPlans& kept, const Course& course) : kept_(&kept), course_(&course) {}

    std::optional<Plan> followed() const { return planAt(followedKey()); }
    void setFollowed(const Plan* plan);

    /// In the order in which they were made.
    std::map<int, Plan> own() const;
    int add(const Plan& plan);
    void replace(int number, const Plan& plan);
    void remove(int number) { kept_->erase(ownPrefix() + std::to_string(number)); }

private:
    std::string followedKey() const { return course_->id + "/followed"; }
    std::string ownPrefix() const { return course_->id + "/own/"; }
    std::optional<int> numberInKey(const std::string& key) const;
    std::optional<Plan> planAt(const std::string& key) const;

    KeptPlans* kept_;
    const Course* course_;
};

}  // namespace hitbox
