#include "platform/web/packed_course.h"

#include "platform/web/browser.h"

namespace hitbox {

PackedCourse packedCourse() {
    const emscripten::val course = browser()["course"];
    return {course["name"].as<std::string>(), filesFromBrowser(course["files"])};
}

}  // namespace hitbox
