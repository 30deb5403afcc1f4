#pragma once

#include <map>
#include <string>
#include <vector>

namespace hitbox {

/// The answers on offer to "Hit or miss, and what decides?"
struct Quiz {
    std::vector<std::string> answers;
    size_t right = 0;
    std::string rule;  ///< Which answer is wanted where several can be true.

    /// For each answer that is true but not the one wanted, why not.
    std::map<size_t, std::string> nearMisses;
};

}  // namespace hitbox
