#include "checker/advice.h"

#include "checker/code_report.h"
#include "pairs/mistake.h"
#include "pairs/number_task.h"

namespace hitbox {

std::string mistakeAdvice(std::string_view id) {
    if (id == kUnknownField) {
        return tr(
            "You asked a shape for something it does not have. Check your spelling against the fields that the task "
            "gives you.");
    }
    if (id == kNoReturn) {
        return tr(
            "Your function may well know the answer, but it keeps it to itself. Follow this example through and see "
            "whether "
            "it ever reaches a return.");
    }
    const Mistake* mistake = findMistake(id);
    if (mistake == nullptr) mistake = findResponseMistake(id);
    return mistake ? tr(mistake->advice) : "";
}

std::vector<std::string_view> reportedMistakeIds() {
    std::vector<std::string_view> ids{kUnknownField, kNoReturn};
    for (const Mistake& mistake : allMistakes()) ids.push_back(mistake.id);
    for (const Mistake& mistake : responseMistakes()) ids.push_back(mistake.id);
    return ids;
}

}  // namespace hitbox
