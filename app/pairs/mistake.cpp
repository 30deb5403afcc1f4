#include "pairs/mistake.h"

#include "pairs/all_tests.h"
#include "pairs/collide.h"
#include "pairs/common/common_mistakes.h"
#include "pairs/common/prepared_slips.h"
#include "sketch/shading.h"

namespace hitbox {
namespace {

const MistakeForms& formsOrRightTest(const Mistake& mistake, const PairTest& test) {
    for (const MistakeForms& entry : test.mistakeForms()) {
        if (entry.id == mistake.id) return entry;
    }
    static const MistakeForms kRight{"", {slips::rightVerdict}, slips::prepareRightVerdict};
    return kRight;
}

}  // namespace

std::span<const MistakenTest> Mistake::forms(const PairTest& test) const {
    for (const MistakeForms& entry : test.mistakeForms()) {
        if (entry.id == id) return entry.forms;
    }
    return {};
}

std::span<const Mistake> allMistakes() {
    static const std::vector<Mistake> kMistakes = [] {
        std::vector<Mistake> mistakes(commonMistakes().begin(), commonMistakes().end());
        mistakes.insert(mistakes.end(), slantedMistakes().begin(), slantedMistakes().end());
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

bool mistakenVerdict(const Mistake& mistake, const Shape& a, const Shape& b, Touching touching) {
    const ShapePair pair = asTested(a, b);
    return formsOrRightTest(mistake, testFor(a, b)).forms.front()(pair.a, pair.b, touching);
}

std::function<TwoAnswers(Vec2)> answersByPlace(const Mistake& mistake, const Shape& a, const Shape& b,
                                               Touching touching) {
    const MistakeForms& entry = formsOrRightTest(mistake, testFor(a, b));
    const bool swapped = takesSwapped(a, b);
    if (isUprightKind(a) && isUprightKind(b)) {
        return [=, form = entry.forms.front(), rule = ruleFor(a, b, touching)](Vec2 where) {
            const Shape placed = placedAt(a, where);
            return TwoAnswers{meet(placed, b, rule), swapped ? form(b, placed, touching) : form(placed, b, touching)};
        };
    }
    const ShapePair pair = asTested(a, b);
    return [swapped, start = position(a), right = slips::prepareRightVerdict(pair.a, pair.b, touching),
            mistaken = entry.prepareUsual(pair.a, pair.b, touching)](Vec2 where) {
        const PairMoves moves = swapped ? PairMoves{.second = where - start} : PairMoves{.first = where - start};
        return TwoAnswers{right(moves), mistaken(moves)};
    };
}

}  // namespace hitbox
