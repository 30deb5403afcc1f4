#pragma once

#include <string>
#include <variant>
#include <vector>

namespace hitbox {

/// A named value that a lesson can quote in a sentence or ask for in a task.
struct Fact {
    std::string name;
    std::variant<double, bool, std::string> value;
    bool givesVerdictAway = false;
};
using Facts = std::vector<Fact>;

}  // namespace hitbox
