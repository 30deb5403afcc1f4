#include "platform/web/packed_course.h"
#include "platform/window.h"
#include "ui/shell/launch.h"

int main() {
    using namespace hitbox;
    PackedCourse course = packedCourse();
    Launch launch;
    launch.courseName = std::move(course.name);
    launch.courseFiles = std::move(course.files);
    runWindow({}, [&launch](Host& host) { return makeApp(host, launch); });
}
