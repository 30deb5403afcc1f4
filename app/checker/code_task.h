#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "geometry/trace.h"

namespace hitbox {

/// A function that a learner may be asked to write.
struct CodeTask {
    std::string_view id;     ///< As given to --task.
    std::string_view title;  ///< Such as "Two rectangles, with origins".
    TestKind test = TestKind::RectRect;
    bool origins = false;      ///< Whether the cases have origins other than zero.
    std::string_view starter;  ///< What the editor starts with.
};

std::span<const CodeTask> allCodeTasks();
std::vector<std::string_view> codeTaskIds();
const CodeTask* findCodeTask(std::string_view id);

}  // namespace hitbox
