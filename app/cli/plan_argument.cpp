#include "cli/plan_argument.h"

#include "base/message.h"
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
    for (const ShippedPlan& shipped : shippedPlans(course)) {
        if (shipped.name == argument + "-minutes")
            throw InputError(tr("'{0}' may be a plan or a page; write '{1}', or '#plan={0}' for the page alone",
                                argument, shipped.name));
    }
    return readPlanLink(argument, course);
}

}  // namespace hitbox
