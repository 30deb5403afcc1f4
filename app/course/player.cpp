#include "course/player.h"

#include "course/crowd_page.h"
#include "course/facts.h"

namespace hitbox {
namespace {

constexpr size_t kLongestPath = 500;

/// Leaves all that the solution changes as the page had it, so that directions never move a learner's own answer.
void leaveToLearner(Scene& scripted, const Scene& start, const Scene& solved) {
    if (scripted.crowd) leaveCrowdToLearner(scripted, start, solved);
    for (size_t index = 0; index < std::min({scripted.shapes.size(), start.shapes.size(), solved.shapes.size()});
         ++index) {
        if (start.shapes[index] != solved.shapes[index]) scripted.shapes[index] = start.shapes[index];
    }
    const auto leave = [&](auto setting) {
        if (start.*setting != solved.*setting) scripted.*setting = start.*setting;
    };
    leave(&Scene::touching);
    leave(&Scene::motion);
    leave(&Scene::cure);
    if (scripted.axis == solved.axis) scripted.axis = start.axis;
}

}  // namespace

Player::Player(const Course& course, Progress& progress, bool presenting)
    : course_(&course),
      progress_(&progress),
      prerequisites_(prerequisites(course)),
      route_(routeOrder(course)),
      parts_(partsOfCourse(course)),
      presenting_(presenting) {
    // Even to look for the course's record would add one.
    if (const auto own = progress.courses.find(course.id); presenting && own != progress.courses.end())
        presented_.path = own->second.path;
    resume();
}

void Player::resume() {
    std::vector<std::string>& path = earned().path;
    while (!path.empty() && !course_->indexOfId(path.back())) path.pop_back();
    unstarted_ = path.empty();
    if (path.empty()) path.push_back(course_->pages.front().id);
    trail_.clear();
    reopen(*course_->indexOfId(path.back()));
}

void Player::reopen(size_t index) {
    const TaskOutcome outcome = record().outcomeOf(course_->pages[index].id);
    open(index);
    if (outcome < TaskOutcome::Shown || presenting_) return;
    revealAll();
    visit_.shown = outcome == TaskOutcome::Shown;
    if (page().task && page().task->kind == TaskKind::Predict && !visit_.shown) {
        // Without a record of the guess, nothing is said about it.
        const auto guess = record().guesses.find(page().id);
        if (guess != record().guesses.end()) choose(static_cast<size_t>(guess->second));
        visit_.solved = true;
    }
    applySolution();
    solve();
    revealAll();
    visit_.replayed = true;
    visit_.turnsAtArrival = visit_.turnsShown;
}

Exhibit Player::freshExhibit() const {
    return {History<Scene>(page().scene),
            page().staging,
            page().game ? std::optional(page().game->start()) : std::nullopt,
            page().scene,
            {hasPuzzle() ? page().task->puzzle.start : Filling{}}};
}

void Player::cueWorld(const Tableau& tableau) {
    Performance played = perform(page(), tableau.scene, tableau.playback);
    visit_.scene = History<Scene>(tableau.scene);
    visit_.cuedBy = tableau.playback.turn;
    visit_.replayFrom = tableau.playback.turn == visit_.turnsShown ? played.watchedFrom : played.world.step();
    visit_.world = std::move(played.world);
}

void Player::showTurns(size_t count) {
    visit_.turnsShown = count;
    if (page().scene.world) {
        Tableau tableau = atTask() && visit_.solved ? tableauOfAnswer(page()) : tableauAt(page(), count);
        if (visit_.cuedBy != tableau.playback.turn) cueWorld(tableau);
        visit_.staging = std::move(tableau.staging);
        visit_.pointed = std::move(tableau.pointed);
        return;
    }
    if (page().directions.empty()) return;
    Tableau tableau = tableauAt(page(), count);
    if (taskShown() && page().task->kind == TaskKind::Arrange) {
        const Scene& solved = page().task->solvedScene;
        if (!visit_.beforeSolution) leaveToLearner(tableau.scene, page().scene, solved);
        if (visit_.beforeSolution && atTask()) tableau.scene = solved;
    }
    visit_.scene.rewrite([&](Scene& scene) { carryAlong(scene, visit_.scripted, tableau.scene); });
    visit_.scripted = std::move(tableau.scene);
    visit_.staging = std::move(tableau.staging);
    visit_.pointed = std::move(tableau.pointed);
    visit_.moves = std::move(tableau.moves);
}

void Player::open(size_t index, const Page* fresh) {
    index_ = index;
    ++visitNumber_;
    finishes_ = 0;
    // The exhibit is that of page(), which follows this.
    visit_.freshPage = fresh;
    visit_ = {freshExhibit()};
    visit_.freshPage = fresh;
    showTurns(1);
    if (const std::optional<Filling> kept = keptFilling(Kept::Latest)) visit_.puzzle.filling = *kept;
    earned().seen.insert(page().id);
    awardIfComplete();
}

bool Player::setLanguage(Language language) {
    if (std::exchange(language_, language) == language) return false;
    trail_.clear();
    // The place that was put by is in the other language too.
    otherPlace_.reset();
    if (!course_->pages[index_].inPython) return false;
    if (!page().task || !page().task->runsCode()) return true;
    // Hints, replies and a half-filled puzzle are all in the other language.
    const Visit before = visit_;
    open(index_);
    showTurns(std::min(before.turnsShown, turnOfTask(page())));
    visit_.shown = before.shown;
    visit_.secondGo = before.secondGo;
    if (before.solved) {
        applySolution();
        solve();
        showTurns(before.turnsShown);
    }
    visit_.turnsAtArrival = before.turnsAtArrival;
    visit_.replayed = before.replayed;
    return true;
}

Facts Player::facts() const {
    if (page().scene.world) return worldFacts(visit_.scene.now(), visit_.world);
    return visit_.game ? visit_.game->facts() : sceneFacts(visit_.scene.now());
}

bool Player::moreToReveal() const {
    const Dialogue& dialogue = page().dialogue;
    return visit_.turnsShown <
           dialogue.beforeTask.size() + (page().task ? 1 : 0) + (visit_.solved ? dialogue.afterTask.size() : 0);
}

bool Player::guessedWrong() const {
    return page().task && page().task->kind == TaskKind::Predict && !visit_.tried.empty() &&
           !page().task->options[*visit_.tried.begin()].correct;
}

const Prerequisite* Player::lacking(size_t index) const {
    if (plan_) return nullptr;
    const auto found = prerequisites_.find(index);
    return found != prerequisites_.end() && !presenting_ && !passesFor(found->second.badge) ? &found->second : nullptr;
}

void Player::awardIfComplete() {
    if (page().task ? !visit_.solved || !counts() : moreToReveal()) return;
    earned().done.insert(page().id);
    if (!page().badge.empty()) earned().badges.insert(page().badge);
}

std::vector<Exit> Player::exits() const {
    if (plan_) return {plannedExit()};
    std::vector<Exit> offered;
    for (const Exit& exit : page().exits) {
        if (!exit.ifBadge.empty() && !passesFor(exit.ifBadge)) continue;
        if (!exit.unlessBadge.empty() && passesFor(exit.unlessBadge)) continue;
        if (exit.label.empty() && offered.empty()) return {exit};
        if (!exit.label.empty()) offered.push_back(exit);
    }
    return offered;
}

bool Player::isNew(const Exit& exit) const {
    if (!exit.page) return true;
    const size_t index = *course_->indexOfNumber(*exit.page);
    if (!presenting_) return record().seen.count(course_->pages[index].id) == 0;
    return std::none_of(trail_.begin(), trail_.end(), [&](const auto& left) { return left.first == index; });
}

void Player::next() {
    unstarted_ = false;
    if (moreToReveal()) {
        showTurns(visit_.turnsShown + 1);
        return awardIfComplete();
    }
    // With only a clicker, a choice goes to the first page that has not been seen, and failing that the furthest on.
    const std::vector<Exit> offered = exits();
    const auto fresh = std::find_if(offered.begin(), offered.end(), [&](const Exit& exit) { return isNew(exit); });
    if (fresh != offered.end()) return take(*fresh);
    const auto place = [&](const Exit& exit) { return placeInRoute(*course_->indexOfNumber(*exit.page)); };
    take(*std::max_element(offered.begin(), offered.end(),
                           [&](const Exit& a, const Exit& b) { return place(a) < place(b); }));
}

void Player::revealAll() {
    while (moreToReveal()) next();
}

void Player::take(const Exit& exit) {
    noteLeaving(/*atTheEnd=*/!exit.page);
    if (exit.page) return jumpTo(*course_->indexOfNumber(*exit.page));
    ++finishes_;
}

bool Player::backTakesATurn() const {
    // An answer is the learner's work, which Back never takes away.
    return !page().directions.empty() && visit_.turnsShown > visit_.turnsAtArrival && !(atTask() && visit_.solved);
}

bool Player::canGoBack() const {
    return backTakesATurn() || pageBefore() != index_ || record().path.size() > 1;
}

void Player::leaveBackwards() {
    leftToTryAgain_.reset();
    std::vector<std::string>& path = earned().path;
    if (!path.empty()) path.pop_back();
    while (!path.empty() && !course_->indexOfId(path.back())) path.pop_back();
    if (path.empty()) path.push_back(course_->pages[pageBefore()].id);
    const size_t index = *course_->indexOfId(path.back());
    if (trail_.empty() || trail_.back().first != index) {
        trail_.clear();
        reopen(index);
        return revealAll();
    }
    index_ = index;
    ++visitNumber_;
    finishes_ = 0;
    visit_ = std::move(trail_.back().second);
    trail_.pop_back();
}

void Player::back() {
    if (backTakesATurn()) return showTurns(visit_.turnsShown - 1);
    if (!canGoBack()) return;
    leaveBackwards();
    revealAll();
    visit_.turnsAtArrival = visit_.turnsShown;
}

void Player::previous() {
    if (atTask() && visit_.solved) return takeBackAnswer();
    if (visit_.turnsShown > 1) {
        if (atTask()) takeBackAnswer();
        showTurns(visit_.turnsShown - 1);
    } else if (canGoBack()) {
        leaveBackwards();
    }
}

void Player::jumpTo(size_t index) {
    leftToTryAgain_.reset();
    std::vector<std::string>& path = earned().path;
    if (std::exchange(unstarted_, false)) path.clear();
    if (path.empty() || path.back() != course_->pages[index].id) {
        if (!path.empty()) trail_.emplace_back(index_, std::move(visit_));
        path.push_back(course_->pages[index].id);
    }
    if (path.size() > kLongestPath) path.erase(path.begin());
    if (trail_.size() > kLongestPath) trail_.pop_front();
    const SecondGo owed = secondGoAt(index);
    // What is to be done from memory must not open at its answer.
    if (owed == SecondGo::Same) return openSecondGo(index);
    // Nor is a task put again where it would not count.
    owed == SecondGo::NotOwed ? open(index) : reopen(index);
}

void Player::resetPage() {
    const size_t shown = visit_.freshPage ? turnOfTask(course_->pages[index_]) : visit_.turnsShown;
    secondGoAt(index_) == SecondGo::Same ? openSecondGo(index_) : open(index_);
    showTurns(std::min(shown, page().dialogue.beforeTask.size() + (page().task ? 1 : 0)));
    // Pieces and lines go back to where they began. What was typed stays, as it does in the editor.
    if (hasPuzzle() && page().task->kind != TaskKind::Write) fill(page().task->puzzle.start);
}

void Player::resetProgress() {
    earned().reset();
    answersInMind_.clear();
    trail_.clear();
    jumpTo(plan_ ? planned_.pages.front() : 0);
}

bool Player::goalMet() const {
    if (!taskOpen() || page().task->goal.empty()) return false;
    const Goal& goal = page().task->goal;
    return page().scene.world ? isMet(goal, visit_.scene.now(), visit_.world) : isMet(goal, facts());
}

int Player::stepsToRewind() const {
    const AttemptReply* loss = taskShown() ? lossAt(page(), visit_.scene.now(), visit_.world) : nullptr;
    return loss ? loss->rewind : 0;
}

void Player::replyToAttempt() {
    if (!taskOpen() || page().task->replies.empty()) return;
    const std::vector<AttemptReply>& replies = page().task->replies;
    const Facts now = facts();
    const auto reply = std::find_if(replies.begin(), replies.end(),
                                    [&](const AttemptReply& candidate) { return isMet(candidate.when, now); });
    std::optional<size_t> attempt;
    if (reply != replies.end() && !goalMet()) attempt = static_cast<size_t>(reply - replies.begin());
    if (std::exchange(visit_.attempt, attempt) == attempt) return;
    std::erase_if(visit_.remarks, [](const Remark& remark) { return remark.tone == Remark::Tone::Wrong; });
    if (!attempt) return;
    if (visit_.tried.insert(*attempt).second) countFailure();
    visit_.remarks.push_back({Remark::Tone::Wrong, reply->text});
}

void Player::solve() {
    if (!taskOpen()) return;
    replyToAttempt();
    visit_.solved = true;
    const bool replied = !visit_.remarks.empty() && visit_.remarks.back().tone != Remark::Tone::Hint &&
                         page().task->kind == TaskKind::Predict;
    if (!page().task->success.empty() && !replied)
        visit_.remarks.push_back({Remark::Tone::Right, page().task->success});
    noteSolving();
    awardIfComplete();
}

void Player::replyToOption(size_t option) {
    const Option& chosen = page().task->options[option];
    visit_.tried.insert(option);
    std::erase_if(visit_.remarks, [](const Remark& remark) { return remark.tone == Remark::Tone::Wrong; });
    if (!chosen.reply.empty())
        visit_.remarks.push_back({chosen.correct ? Remark::Tone::Right : Remark::Tone::Wrong, chosen.reply});
    // A prediction is made once: the reveal is the lesson, right or wrong.
    if (chosen.correct || page().task->kind == TaskKind::Predict) solve();
}

void Player::choose(size_t option) {
    if (!taskOpen() || option >= page().task->options.size()) return;
    const Task& task = *page().task;
    const bool predicts = task.kind == TaskKind::Predict;
    if (predicts && counts()) earned().guesses[page().id] = static_cast<int>(option);
    if (!task.options[option].correct && visit_.tried.count(option) == 0) {
        if (!predicts) countFailure();
        noteWrongAnswer(option,
                        task.kind == TaskKind::Number ? std::optional(task.options[option].value) : std::nullopt);
    }
    replyToOption(option);
}

void Player::answerNumber(double value) {
    if (!taskOpen()) return;
    const std::vector<Option>& options = page().task->options;
    constexpr double kTwoDecimals = 0.005;
    for (size_t index = 0; index < options.size(); ++index) {
        const double expected = options[index].value;
        if (std::abs(expected - value) <= (expected == std::floor(expected) ? 0 : kTwoDecimals)) return choose(index);
    }
    // A double click on Check is one attempt.
    if (std::exchange(visit_.lastWrongNumber, value) != value) countFailure();
    noteWrongAnswer(std::nullopt, value);
    std::erase_if(visit_.remarks, [](const Remark& remark) { return remark.tone == Remark::Tone::Wrong; });
    visit_.remarks.push_back({Remark::Tone::Wrong, page().task->wrong});
}

void Player::hint() {
    if (!hasHintsLeft()) return;
    visit_.remarks.push_back({Remark::Tone::Hint, page().task->hints[visit_.hintsShown++]});
    if (TaskRecord* task = openRecord()) task->hints = std::max(task->hints, static_cast<int>(visit_.hintsShown));
}

void Player::showMe() {
    if (!taskOpen()) return;
    // A code task stays open while its solution is checked.
    if (!visit_.shown) noteShowing();
    applySolution();
}

void Player::applySolution() {
    if (!taskOpen()) return;
    const Task& task = *page().task;
    if (task.isQuestion()) return replyToOption(static_cast<size_t>(&task.rightOption() - task.options.data()));
    visit_.beforeSolution = static_cast<const Exhibit&>(visit_);
    if (task.isPuzzle()) return showPuzzleSolution();
    if (page().scene.world) {
        cueWorld(tableauOfAnswer(page()));
    } else if (task.kind == TaskKind::Play) {
        visit_.game = page().game->start();
        playMoves(*visit_.game, task.solvingMoves);
    } else if (task.kind == TaskKind::Arrange) {
        visit_.scene.now() = visit_.scripted = task.solvedScene;
        visit_.scene.commit();
    }
    if (goalMet()) solve();
}

void Player::revealAnswer() {
    if (taskOpen() && hasPuzzle()) return revealPuzzle();
    if (!taskOpen() || !page().task->isQuestion()) return;
    const Vote vote = std::exchange(visit_.vote, {});
    if (vote.option) choose(*vote.option);
    if (vote.number) answerNumber(*vote.number);
    if (visit_.solved) return;

    // The reply to the class's own answer stays above the right one.
    std::vector<Remark> replies = std::exchange(visit_.remarks, {});
    showMe();
    visit_.remarks.insert(visit_.remarks.begin(), replies.begin(), replies.end());
}

void Player::takeBackAnswer() {
    if (!taskShown()) return;
    if (!visit_.solved) withdrawEvidence();
    if (visit_.solved && !page().task->isQuestion())
        static_cast<Exhibit&>(visit_) = std::exchange(visit_.beforeSolution, std::nullopt).value_or(freshExhibit());
    if (visit_.solved) visit_.cuedBy.reset();
    visit_.solved = visit_.replayed = visit_.shown = false;
    showTurns(turnOfTask(page()));
    visit_.hintsShown = 0;
    visit_.tried.clear();
    visit_.remarks.clear();
    visit_.vote = {};
    visit_.puzzle.submitted = false;
    visit_.puzzle.faultyRow.reset();
    visit_.attempt.reset();
}

}  // namespace hitbox
