#include "course/plan_shelf.h"

#include "base/number.h"
#include "course/plan_file.h"

namespace hitbox {

std::optional<Plan> PlanShelf::planAt(const std::string& key) const {
    const auto found = kept_->find(key);
    if (found == kept_->end()) return std::nullopt;
    try {
        return readKeptPlan({key, found->second}, *course_);
    } catch (const InputError&) {
        // It is from a later Hitbox, and stays where it is for that one.
        return std::nullopt;
    }
}

std::optional<int> PlanShelf::numberInKey(const std::string& key) const {
    constexpr double kHighest = 1e9;
    const std::string prefix = ownPrefix();
    const std::optional<double> number =
        key.starts_with(prefix) ? parseNumber(key.substr(prefix.size())) : std::nullopt;
    return number && std::abs(*number) < kHighest ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

void PlanShelf::setFollowed(const Plan* plan) {
    if (plan) {
        (*kept_)[followedKey()] = writePlan(*plan, *course_);
    } else {
        kept_->erase(followedKey());
    }
}

std::map<int, Plan> PlanShelf::own() const {
    std::map<int, Plan> plans;
    for (const auto& [key, text] : *kept_) {
        const std::optional<int> number = numberInKey(key);
        if (std::optional<Plan> plan = number ? planAt(key) : std::nullopt) plans[*number] = std::move(*plan);
    }
    return plans;
}

int PlanShelf::add(const Plan& plan) {
    int highest = 0;
    for (const auto& [key, text] : *kept_) highest = std::max(highest, numberInKey(key).value_or(0));
    replace(highest + 1, plan);
    return highest + 1;
}

void PlanShelf::replace(int number, const Plan& plan) {
    (*kept_)[ownPrefix() + std::to_string(number)] = writePlan(plan, *course_);
}

}  // namespace hitbox
