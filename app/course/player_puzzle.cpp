// The player's part in fill, order and write tasks.
#include <fmt/format.h>

#include "course/player.h"
#include "records/draft.h"

namespace hitbox {
namespace {

/// The page may have been edited since the text was saved.
bool fitsPuzzle(const Task& task, const Filling& filling) {
    const Puzzle& puzzle = task.puzzle;
    if (filling.size() != puzzle.start.size()) return false;
    if (task.kind == TaskKind::Order) return std::is_permutation(filling.begin(), filling.end(), puzzle.start.begin());
    return task.kind == TaskKind::Write || std::all_of(filling.begin(), filling.end(), [&](const std::string& text) {
               return text.empty() ||
                      std::find(puzzle.pieces.begin(), puzzle.pieces.end(), text) != puzzle.pieces.end();
           });
}

}  // namespace

std::string Player::fillingKey(Kept which) const {
    return draftKey(fmt::format("{}/{}/{}", course_->id, page().id, which == Kept::Latest ? "blanks" : "accepted"),
                    page().task->starter.language);
}

std::optional<Filling> Player::keptFilling(Kept which) const {
    if (!hasPuzzle() || presenting_) return std::nullopt;
    const auto saved = progress_->drafts.find(fillingKey(which));
    if (saved == progress_->drafts.end()) return std::nullopt;
    const std::vector<std::string_view> texts = split(saved->second, '\n');
    const Filling filling(texts.begin(), texts.end());
    return fitsPuzzle(*page().task, filling) ? std::optional(filling) : std::nullopt;
}

void Player::keepFilling(Kept which) {
    // A class's answer is not the presenter's.
    if (!presenting_) progress_->drafts[fillingKey(which)] = fmt::to_string(fmt::join(visit_.puzzle.filling, "\n"));
}

void Player::fill(Filling filling) {
    if (visit_.solved || filling == visit_.puzzle.filling) return;
    visit_.puzzle = {std::move(filling), visit_.puzzle.sceneBeforeEvidence};
    keepFilling(Kept::Latest);
}

void Player::submit() {
    if (taskOpen() && hasPuzzle() && isComplete(visit_.puzzle.filling)) visit_.puzzle.submitted = true;
}

void Player::takeJudgement(const Judgement& judgement) {
    PuzzleWork& work = visit_.puzzle;
    if (!std::exchange(work.submitted, false)) return;
    withdrawEvidence();
    std::erase_if(visit_.remarks, [](const Remark& remark) { return remark.tone == Remark::Tone::Wrong; });
    if (judgement.right) {
        if (counts()) keepFilling(Kept::Accepted);
        return solve();
    }
    countFailure();
    visit_.tried.insert(visit_.tried.size());
    visit_.remarks.push_back({Remark::Tone::Wrong, judgement.reply});
    work.faultyRow = judgement.faultyRow;
    if (!judgement.evidence) return;
    work.sceneBeforeEvidence = std::exchange(visit_.scene.now(), *judgement.evidence);
    visit_.scene.commit();
}

void Player::withdrawEvidence() {
    if (const std::optional<Scene> before = std::exchange(visit_.puzzle.sceneBeforeEvidence, std::nullopt)) {
        visit_.scene.now() = *before;
        visit_.scene.commit();
    }
}

void Player::showPuzzleSolution() {
    withdrawEvidence();
    std::erase_if(visit_.remarks, [](const Remark& remark) { return remark.tone == Remark::Tone::Wrong; });
    visit_.puzzle = {keptFilling(Kept::Accepted).value_or(page().task->puzzle.solution)};
    solve();
}

void Player::revealPuzzle() {
    PuzzleWork& work = visit_.puzzle;
    if (!isComplete(work.filling) || work.filling == page().task->puzzle.start) return showMe();
    visit_.beforeSolution = static_cast<const Exhibit&>(visit_);
    work.submitted = work.byTheClass = true;
}

}  // namespace hitbox
