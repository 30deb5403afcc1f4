#pragma once

#include <optional>
#include <string>
#include <vector>

namespace hitbox {

struct ClassArguments {
    std::vector<std::string> paths;
    std::optional<std::string> course;
    std::optional<std::string> task;
    std::optional<std::string> feedback;
    bool check = false;
    bool json = false;
    bool csv = false;
    bool semicolons = false;
};

/// Prints a report on the class and returns the exit code. Throws InputError if there is no work to report on.
int reportOnClass(const ClassArguments& arguments);

}  // namespace hitbox
