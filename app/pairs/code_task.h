#pragma once

#include <optional>
#include "geometry/touching.h"
#include "pairs/shape_pair.h"
#include "trace/dialect.h"

namespace hitbox {

class PairTest;

/// A function that a learner may be asked to write.
struct CodeTask {
    std::string_view id;  ///< As given to --task.
    Message title;        ///< Such as "Two rectangles, with origins".
    const PairTest* test = nullptr;
    bool origins = false;  ///< Whether the cases have origins other than zero.
    ShapePair example;     ///< On the canvas until there is a verdict. Every case is of these kinds.
    Message brief;         ///< The comment above the function.
    std::string_view signature;

    /// The signature as the language would spell it.
    std::string signatureIn(Language language) const;

    /// What the editor starts with.
    std::string starter(Language language = Language::JavaScript) const;

    /// The taught test, as a learner might hand it in.
    std::string solution(std::optional<Touching> required, Language language) const;
};

std::span<const CodeTask> allCodeTasks();
std::vector<std::string_view> codeTaskIds();
const CodeTask* findCodeTask(std::string_view id);

}  // namespace hitbox
