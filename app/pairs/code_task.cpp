#include "pairs/code_task.h"

#include "base/text.h"
#include "pairs/all_tests.h"
#include "pairs/number_task.h"

namespace hitbox {
namespace {

bool hasEdgeOfNoLength(const Shape& shape) {
    const std::vector<Vec2> corners = cornersOf(shape);
    return corners.size() > 1 &&
           (corners.front() == corners.back() || std::adjacent_find(corners.begin(), corners.end()) != corners.end());
}

/// A turned box turns about its centre, and a polygon has dents only if the example has.
bool makeLike(Shape& shape, const Shape& example) {
    if (isUprightKind(example)) return true;
    if (Rect* box = std::get_if<Rect>(&shape)) setOrigin(shape, {box->width / 2, box->height / 2});
    if (hasEdgeOfNoLength(shape) || !formFault(shape).empty()) return false;
    const ShapeForm form = plainestForm(shape);
    return form == plainestForm(example) || (form == ShapeForm::Convex && isConcave(example));
}

}  // namespace

std::optional<ShapePair> CodeTask::admitted(ShapePair pair) const {
    if (!makeLike(pair.a, example.a) || !makeLike(pair.b, example.b)) return std::nullopt;
    return pair;
}

std::string CodeTask::signatureIn(Language language) const {
    return dialectOf(language).spell(signature);
}

std::string CodeTask::starter(Language language) const {
    if (language == Language::Python) {
        const std::string comment =
            replaced(replaced(replaced(tr(brief), " true ", " True "), " false ", " False "), " null ", " None ");
        return fmt::format("# {}\ndef {}:\n    # {}\n    return {}\n", replaced(comment, "\n", "\n# "),
                           signatureIn(language), tr("Your code goes here."), starterResults[1]);
    }
    return fmt::format("// {}\nfunction {} {{\n  // {}\n  return {};\n}}\n", replaced(tr(brief), "\n", "\n// "),
                       signature, tr("Your code goes here."), starterResults[0]);
}

std::string CodeTask::solution(std::optional<Touching> touching, Language language) const {
    if (!answers.front().empty()) return std::string(answers[language == Language::Python ? 1 : 0]);
    // A box that is given by its centre has its origin there.
    const Definition& listed = origins || isTurned(example.b) ? test->definition() : test->definitionWithoutOrigins();
    return listed.source(test->rule(touching).touching, language);
}

std::span<const CodeTask> allCodeTasks() {
    static const std::vector<CodeTask> kTasks = [] {
        std::vector<CodeTask> tasks;
        for (const PairTest* test : allTests()) {
            for (const CodeTask& task : test->tasks()) tasks.push_back(task);
        }
        tasks.insert(tasks.end(), {pushOutTask(), bounceTask(), sweepTimeTask()});
        return tasks;
    }();
    return kTasks;
}

std::span<const CodeTask> verdictTasks() {
    const std::span<const CodeTask> all = allCodeTasks();
    return {all.begin(),
            std::find_if(all.begin(), all.end(), [](const CodeTask& task) { return task.numbers != nullptr; })};
}

std::vector<std::string_view> codeTaskIds() {
    std::vector<std::string_view> ids;
    for (const CodeTask& task : allCodeTasks()) ids.push_back(task.id);
    return ids;
}

const CodeTask* findCodeTask(std::string_view id) {
    for (const CodeTask& task : allCodeTasks()) {
        if (task.id == id) return &task;
    }
    return nullptr;
}

}  // namespace hitbox
