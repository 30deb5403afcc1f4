#include "course/course_parts.h"

#include "base/message.h"
#include "course/route.h"

namespace hitbox {

std::vector<CoursePart> partsOfCourse(const Course& course) {
    std::vector<CoursePart> parts;
    std::map<std::string, size_t> placeOfName;
    for (const size_t index : routeOrder(course)) {
        const std::string& name = course.pages[index].part;
        const auto [entry, isNew] = placeOfName.try_emplace(name, parts.size());
        if (isNew) parts.push_back({name.empty() ? tr("Lessons") : name, {}});
        parts[entry->second].pages.push_back(index);
    }
    return parts;
}

bool endsChapter(const CoursePart& part, const Course& course, size_t index) {
    const auto last = std::find_if(part.pages.rbegin(), part.pages.rend(), [&](size_t each) {
        return course.pages[each].chapter == course.pages[index].chapter;
    });
    return last != part.pages.rend() && *last == index;
}

bool isFinished(const CoursePart& part, const Course& course, const CourseProgress& record) {
    return record.done.count(course.pages[part.pages.back()].id) != 0;
}

}  // namespace hitbox
