#include "figure/answer_drawings.h"

namespace hitbox {
namespace {

void addAnswerDrawings(std::vector<Drawing>& drawings, const NumberTask& task, const MovingPair& moving,
                       const Numbers& answer, const Drawing& style) {
    const bool canBeDrawn = !answer.empty() && std::all_of(answer.begin(), answer.end(), [](double value) {
        return std::abs(value) <= kMaxCoordinate;
    });
    if (!canBeDrawn || task.areAlike(answer, {})) return;
    const AnswerPicture picture = task.pictureOf(moving, answer);
    if (picture.ghost) drawings.push_back({.label = style.label, .form = *picture.ghost, .ink = style.ink});
    if (picture.from == picture.to) return;
    drawings.push_back({.label = picture.ghost ? "" : style.label,
                        .form = Drawing::Arrow{picture.from, picture.to},
                        .ink = style.ink});
}

}  // namespace

std::vector<Drawing> answerDrawings(const NumberTask& task, const MovingPair& moving,
                                    const std::optional<Numbers>& given) {
    std::vector<Drawing> all;
    for (const GivenArrow& arrow : task.givenArrows(moving))
        all.push_back({.label = tr(arrow.label), .form = Drawing::Arrow{arrow.from, arrow.to}, .ink = Ink::Muted});
    const std::vector<Numbers> right = task.rightAnswers(moving);
    if (right.empty()) return all;
    if (given && task.isRight(moving, *given)) {
        addAnswerDrawings(all, task, moving, *given, {.label = tr("yours: right"), .ink = kRightNumbersInk});
        return all;
    }
    addAnswerDrawings(all, task, moving, right.front(), {.label = tr("right answer"), .ink = kRightNumbersInk});
    if (given) addAnswerDrawings(all, task, moving, *given, {.label = tr("yours"), .ink = kGivenNumbersInk});
    return all;
}

}  // namespace hitbox
