#include <cstdlib>

#include "course/course_file.h"
#include "course/plan_file.h"
#include "course/plan_link.h"

// The same bytes are tried as a file and as a link. Whatever reads must come back whole from both.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace hitbox;
    static const Course kCourse = builtInCourse();
    const std::string bytes(data, data + size);
    for (const bool asLink : {false, true}) {
        Plan plan;
        try {
            plan = asLink ? readPlanLink(bytes, kCourse) : readPlan({"fuzz.toml", bytes}, kCourse);
        } catch (const InputError&) {
            continue;
        }
        if (readPlan({"again.toml", writePlan(plan, kCourse)}, kCourse) != plan) std::abort();
        const std::string link = planFragment(plan, kCourse, LinkFor::Teachers);
        if (readPlanLink(link.substr(link.find('=') + 1), kCourse) != plan) std::abort();
    }
    return 0;
}
