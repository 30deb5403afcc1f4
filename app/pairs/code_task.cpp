#include "pairs/code_task.h"

#include "base/text.h"
#include "pairs/all_tests.h"

namespace hitbox {

std::string CodeTask::signatureIn(Language language) const {
    return dialectOf(language).spell(signature);
}

std::string CodeTask::starter(Language language) const {
    if (language == Language::Python) {
        const std::string comment = replaced(replaced(tr(brief), " true ", " True "), " false ", " False ");
        return fmt::format("# {}\ndef {}:\n    # {}\n    return False\n", replaced(comment, "\n", "\n# "),
                           signatureIn(language), tr("Your code goes here."));
    }
    return fmt::format("// {}\nfunction {} {{\n  // {}\n  return false;\n}}\n", replaced(tr(brief), "\n", "\n// "),
                       signature, tr("Your code goes here."));
}

std::string CodeTask::solution(std::optional<Touching> required, Language language) const {
    const Definition& listed = origins ? test->definition() : test->definitionWithoutOrigins();
    return listed.source(test->rule(required).touching, language);
}

std::span<const CodeTask> allCodeTasks() {
    static const std::vector<CodeTask> kTasks = [] {
        std::vector<CodeTask> tasks;
        for (const PairTest* test : allTests()) {
            for (const CodeTask& task : test->tasks()) tasks.push_back(task);
        }
        return tasks;
    }();
    return kTasks;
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
