#include "pairs/mistake.h"

#include "pairs/all_tests.h"
#include "pairs/common/common_mistakes.h"
#include "pairs/common/slips.h"

namespace hitbox {

std::span<const MistakenTest> Mistake::forms(const PairTest& test) const {
    for (const MistakeForms& entry : test.mistakeForms()) {
        if (entry.id == id) return entry.forms;
    }
    return {};
}

std::span<const Mistake> allMistakes() {
    static const std::vector<Mistake> kMistakes = [] {
        std::vector<Mistake> mistakes(commonMistakes().begin(), commonMistakes().end());
        for (const PairTest* test : allTests()) {
            for (const Mistake& own : test->ownMistakes()) mistakes.push_back(own);
        }
        return mistakes;
    }();
    return kMistakes;
}

std::vector<std::string_view> mistakeIds() {
    std::vector<std::string_view> ids;
    for (const Mistake& mistake : allMistakes()) ids.push_back(mistake.id);
    return ids;
}

const Mistake* findMistake(std::string_view id) {
    for (const Mistake& mistake : allMistakes()) {
        if (mistake.id == id) return &mistake;
    }
    return nullptr;
}

MistakenMethod::MistakenMethod(const Mistake& mistake, const Shape& a, const Shape& b)
    : form_(slips::rightVerdict), swapped_(takesSwapped(a, b)) {
    if (const auto forms = mistake.forms(testFor(a, b)); !forms.empty()) form_ = forms.front();
}

}  // namespace hitbox
