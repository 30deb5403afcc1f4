// What the player records of a task, and the second go at one whose answer has been shown.
#include <fmt/format.h>

#include "course/fresh_task.h"
#include "course/player.h"
#include "course/practice.h"
#include "records/draft.h"

namespace hitbox {

TaskRecord* Player::openRecord() {
    // How a task went is settled once it is done.
    if (presenting_ || !page().task || record().done.count(page().id) != 0) return nullptr;
    return &earned().tasks[page().id];
}

bool Player::counts() const {
    return presenting_ || visit_.secondGo || record().outcomeOf(page().id) != TaskOutcome::Shown;
}

void Player::noteMiss() {
    if (!presenting_) bringBack(progress_->weakSpots, course_->pages[index_]);
}

void Player::countFailure() {
    if (TaskRecord* task = taskOpen() && counts() ? openRecord() : nullptr) ++task->attempts;
}

void Player::noteWrongAnswer(std::optional<size_t> option, std::optional<double> number) {
    TaskRecord* task = counts() ? openRecord() : nullptr;
    if (!task) return;
    noteMiss();
    // On fresh numbers, it is no answer to the question that the rest of the class was asked.
    if (visit_.freshPage) return;
    if (option) task->addWrongOption(static_cast<int>(*option));
    if (number) task->addWrongNumber(*number);
}

void Player::noteSolving() {
    TaskRecord* task = counts() ? openRecord() : nullptr;
    if (!task) return;
    ++task->attempts;
    const bool helped = task->hints > 0 || task->showings > 0 || guessedWrong();
    task->reach(helped ? TaskOutcome::Hinted : TaskOutcome::Solved);
}

void Player::noteLeaving(bool atTheEnd) {
    // At the end there is no other page to go through, and the map offers all that is still to do.
    if (!presenting_)
        std::erase_if(answersInMind_, [&](const auto& shown) { return shown.first != index_ || atTheEnd; });
    TaskRecord* task = taskOpen() ? openRecord() : nullptr;
    if (!task || task->outcome != TaskOutcome::Open) return;
    task->reach(TaskOutcome::Skipped);
    noteMiss();
}

void Player::noteShowing() {
    visit_.shown = true;
    visit_.secondGo = false;
    TaskRecord* task = openRecord();
    if (!task) return;
    ++task->showings;
    task->reach(TaskOutcome::Shown);
    noteMiss();
    answersInMind_[index_].insert(visit_.freshPage);
}

const std::vector<Page>& Player::freshPagesAt(size_t index) const {
    const Page& original = course_->pages[index].in(language_);
    const auto [entry, isNew] = freshPages_.try_emplace(&original);
    if (isNew) entry->second = std::make_shared<const std::vector<Page>>(freshTasks(original, course_->language));
    return *entry->second;
}

const Page* Player::nextFreshPage(size_t index) const {
    const std::vector<Page>& fresh = freshPagesAt(index);
    return fresh.empty() ? nullptr : &fresh[static_cast<size_t>(std::max(showingsAt(index), 1) - 1) % fresh.size()];
}

int Player::showingsAt(size_t index) const {
    const auto task = record().tasks.find(course_->pages[index].id);
    return task == record().tasks.end() ? 0 : task->second.showings;
}

SecondGo Player::secondGoAt(size_t index) const {
    const Page& original = course_->pages[index];
    if (!original.task || record().outcomeOf(original.id) != TaskOutcome::Shown) return SecondGo::NotOwed;
    const Page* fresh = nextFreshPage(index);
    const auto inMind = answersInMind_.find(index);
    // To have seen where a game ends is not to have played it.
    if (original.task->kind != TaskKind::Play && inMind != answersInMind_.end() && inMind->second.count(fresh) != 0)
        return SecondGo::Later;
    return fresh ? SecondGo::Fresh : SecondGo::Same;
}

void Player::openSecondGo(size_t index) {
    open(index, nextFreshPage(index));
    visit_.secondGo = true;
    if (page().task->kind == TaskKind::Choice)
        visit_.optionOrder = optionOrder(page().task->options.size(), showingsAt(index_));
    if (!hasPuzzle()) return;
    // What was typed stays, as it does in the editor, unless it is what was shown.
    const Task& task = *page().task;
    if (task.kind != TaskKind::Write || visit_.puzzle.filling == task.puzzle.solution) fill(task.puzzle.start);
}

void Player::setCopiedCodeAside(Work& work) const {
    if (!visit_.secondGo || visit_.solved || page().task->kind != TaskKind::Code) return;
    const Task& task = *page().task;
    Draft draft(work, draftKey(course_->id + "/" + page().id, task.starter.language), task.starter.source);
    const auto squeezed = [](std::string_view code) { return fmt::to_string(fmt::join(words(code), "")); };
    const std::string own = squeezed(draft.text());
    const auto isCopied = [&](std::string_view line) { return own.find(squeezed(line)) != std::string::npos; };
    const std::vector<std::string_view> lines = split(task.solvedSource, '\n');
    if (std::all_of(lines.begin(), lines.end(), isCopied)) draft.replace(draft.starter(), Version::Source::Own);
}

void Player::tryAgain(size_t index) {
    if (index != index_) {
        const size_t left = leftToTryAgain_.value_or(index_);
        jumpTo(index);
        if (left != index) leftToTryAgain_ = left;
    }
    if (secondGoIsReady()) openSecondGo(index);
    if (visit_.solved) return;
    revealAll();
    visit_.turnsAtArrival = visit_.turnsShown;
}

void Player::returnFromTryingAgain() {
    if (!leftToTryAgain_) return;
    const size_t left = *leftToTryAgain_;
    noteLeaving(/*atTheEnd=*/false);
    while (index_ != left && record().path.size() > 1) leaveBackwards();
    if (index_ != left) jumpTo(left);
}

const Page* Player::pageAwaitedBy(const std::string& badge) const {
    if (badge.empty() || record().badges.count(badge) != 0) return nullptr;
    const auto awaited = std::find_if(course_->pages.begin(), course_->pages.end(), [&](const Page& each) {
        return each.badge == badge && record().outcomeOf(each.id) == TaskOutcome::Shown;
    });
    return awaited == course_->pages.end() ? nullptr : &*awaited;
}

bool Player::passesFor(const std::string& badge) const {
    return record().badges.count(badge) != 0 || pageAwaitedBy(badge) != nullptr;
}

}  // namespace hitbox
