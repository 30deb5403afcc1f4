#include "pairs/rect_rect/rect_rect.h"

namespace hitbox {

std::vector<CodeTask> RectRect::tasks() const {
    return {{.id = profile().id,
             .title = profile().title,
             .test = this,
             .example = {Rect{1, 1, 5, 3}, Rect{7, 5, 7, 5}},
             .brief = msg("a and b are rectangles. Each has:\n"
                          "  x, y            its top-left corner\n"
                          "  width, height   its size\n"
                          "x grows to the right and y grows down.\n"
                          "Return true if they overlap, false if not."),
             .signature = "rectsCollide(a, b)"},
            {.id = "rect-rect-origin",
             .title = msg("Two rectangles, with origins"),
             .test = this,
             .origins = true,
             .example = {Rect{1, 1, 5, 3, 2, 3}, Rect{7, 5, 7, 5, 1, 2}},
             .brief = msg("a and b are rectangles. Each has:\n"
                          "  x, y: where its origin is\n"
                          "  width, height: its size\n"
                          "  origin_x, origin_y: how far the origin\n"
                          "    is from its top-left corner\n"
                          "x grows to the right and y grows down.\n"
                          "Return true if they overlap, false if not."),
             .signature = "rectsCollide(a, b)"}};
}

}  // namespace hitbox
