#include "ui/workbench/number_answers.h"

#include "base/text.h"
#include "base/typography.h"
#include "figure/answer_drawings.h"

namespace hitbox {

bool NumberAnswers::update(CodeChecker* checker, const Scene& scene) {
    const MovingPair wanted{{scene.shapeA(), scene.shapeB()}, shown_.velocity};
    std::optional<Numbers> arrived = checker != nullptr ? checker->takeNumbers() : std::nullopt;
    if (arrived && asked_) {
        shown_ = *std::exchange(asked_, std::nullopt);
        given_ = std::move(arrived);
        return true;
    }
    if (checker != nullptr && checker->busy() && asked_) return false;
    if (checker != nullptr && checker->canAsk() && !task_->rightAnswers(wanted).empty()) {
        if (given_ && shown_ == wanted) return false;
        asked_ = wanted;
        checker->askNumbers(wanted);
        return false;
    }
    if (shown_ == wanted) return false;
    shown_ = wanted;
    given_.reset();
    return true;
}

std::vector<Drawing> NumberAnswers::drawings() const {
    return answerDrawings(*task_, shown_, given_);
}

std::vector<TextRun> NumberAnswers::summary(Language language) const {
    const std::vector<Numbers> right = task_->rightAnswers(shown_);
    if (right.empty())
        return {{tr("The task never asks about shapes that stand like this."), FontRole::Small, Ink::Muted}};
    const auto textOf = [&](const Numbers& answer) {
        return unbroken(numbersText(answer, language == Language::Python ? "None" : "null", 3));
    };
    const bool isRight = given_ && task_->isRight(shown_, *given_);
    const TextRun theirs = given_ ? TextRun{textOf(*given_), FontRole::Bold, isRight ? kRightInk : kGivenNumbersInk}
                                  : TextRun{"?", FontRole::Bold, Ink::Muted};
    return {{tr("Right answer:") + " "},
            {textOf(right.front()), FontRole::Bold, kRightInk},
            {"    " + unbroken(tr("Your code:")) + " "},
            theirs};
}

}  // namespace hitbox
