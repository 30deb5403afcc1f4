#include "checker/code_task.h"

namespace hitbox {
namespace {

constexpr std::array<CodeTask, 6> kCodeTasks{{
    {"rect-rect", "Two rectangles", TestKind::RectRect, false,
     R"(// a and b are rectangles. Each has:
//   x, y            its top-left corner
//   width, height   its size
// x grows to the right and y grows down.
// Return true if they overlap, false if not.
function rectsCollide(a, b) {
  // Your code goes here.
  return false;
}
)"},
    {"rect-rect-origin", "Two rectangles, with origins", TestKind::RectRect, true,
     R"(// a and b are rectangles. Each has:
//   x, y: where its origin is
//   width, height: its size
//   origin_x, origin_y: how far the origin
//     is from its top-left corner
// x grows to the right and y grows down.
// Return true if they overlap, false if not.
function rectsCollide(a, b) {
  // Your code goes here.
  return false;
}
)"},
    {"circle-rect", "Circle and rectangle", TestKind::CircleRect, false,
     R"(// circle has x, y (its centre) and radius.
// rect has x, y (its top-left corner),
// width and height.
// x grows to the right and y grows down.
// Return true if they overlap, false if not.
function circleHitsRect(circle, rect) {
  // Your code goes here.
  return false;
}
)"},
    {"circle-circle", "Two circles", TestKind::CircleCircle, false,
     R"(// a and b are circles. Each has:
//   x, y     its centre
//   radius   from the centre to the outline
// Return true if they overlap, false if not.
function circlesCollide(a, b) {
  // Your code goes here.
  return false;
}
)"},
    {"point-rect", "Point and rectangle", TestKind::PointRect, false,
     R"(// point has x and y.
// rect has x, y (its top-left corner),
// width and height.
// x grows to the right and y grows down.
// Return true if the point is in the rectangle.
function pointInRect(point, rect) {
  // Your code goes here.
  return false;
}
)"},
    {"point-circle", "Point and circle", TestKind::PointCircle, false,
     R"(// point has x and y.
// circle has x, y (its centre) and radius.
// Return true if the point is in the circle.
function pointInCircle(point, circle) {
  // Your code goes here.
  return false;
}
)"},
}};

}  // namespace

std::span<const CodeTask> allCodeTasks() {
    return kCodeTasks;
}

std::vector<std::string_view> codeTaskIds() {
    std::vector<std::string_view> ids;
    for (const CodeTask& task : allCodeTasks()) ids.push_back(task.id);
    return ids;
}

const CodeTask* findCodeTask(std::string_view id) {
    for (const CodeTask& task : kCodeTasks) {
        if (task.id == id) return &task;
    }
    return nullptr;
}

}  // namespace hitbox
