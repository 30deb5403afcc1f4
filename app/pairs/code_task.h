#pragma once

#include <optional>
#include "geometry/touching.h"
#include "pairs/shape_pair.h"
#include "trace/dialect.h"

namespace hitbox {

class NumberTask;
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
    int thinning = 1;  ///< Where each case costs more, there are this many times fewer.

    /// In JavaScript and in Python, where no listing answers the task.
    std::array<std::string_view, 2> answers{};
    std::array<std::string_view, 2> starterResults{"false", "False"};

    /// For a function that returns numbers. Its `test` then only says what the canvas shows.
    const NumberTask* numbers = nullptr;

    /// The example's shape of the same kind.
    const Shape& exampleOf(const Shape& shape) const { return areSameKind(shape, example.a) ? example.a : example.b; }

    /// The pair as a case of this task would have it; nothing if it breaks a promise of the brief.
    std::optional<ShapePair> admitted(ShapePair pair) const;

    /// The signature as the language would spell it.
    std::string signatureIn(Language language) const;

    /// What the editor starts with.
    std::string starter(Language language = Language::JavaScript) const;

    /// Hitbox's own answer, under the test's usual rule unless one is given.
    std::string solution(std::optional<Touching> touching, Language language) const;
};

std::span<const CodeTask> allCodeTasks();

/// Those whose functions say hit or miss.
std::span<const CodeTask> verdictTasks();

std::vector<std::string_view> codeTaskIds();
const CodeTask* findCodeTask(std::string_view id);

}  // namespace hitbox
