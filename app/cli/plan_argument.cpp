#include "cli/plan_argument.h"

#include "base/text.h"
#include "course/plan_file.h"
#include "course/plan_link.h"
#include "platform/files.h"

namespace hitbox {

Plan readPlanArgument(const std::string& argument, const Course& course) {
    constexpr std::string_view kLinkMark = "#plan=";
    const std::string lower = lowerCase(argument);
    if (const size_t mark = lower.find(kLinkMark); mark != std::string::npos)
        return readPlanLink(trimmed(std::string_view(argument).substr(mark + kLinkMark.size())), course);
    if (pathKind(argument) == PathKind::File || lower.ends_with(".toml") || lower.find('/') != std::string::npos)
        return readPlan(readFile(argument), course);
    return readPlanLink(argument, course);
}

}  // namespace hitbox
