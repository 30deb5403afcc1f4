#include "ui/desk/writing_upkeep.h"

#include "ui/toolkit/clock.h"

namespace hitbox {
namespace {

/// Half a word is a fault that nobody needs to be told of.
constexpr double kTypingPauseSeconds = 0.3;
/// From the first change, however long the typing goes on.
constexpr double kKeepWithinSeconds = 0.5;
constexpr double kKeepRetrySeconds = 5;
constexpr double kCheckerPollSeconds = 0.03;

}  // namespace

void WritingUpkeep::catchUp() {
    // Nobody works in another window without this one first falling idle or losing the focus.
    const std::optional<double> before = std::exchange(lastUsed_, secondsNow());
    if (!before || *lastUsed_ - *before >= kKeepWithinSeconds) writing_.refresh();
}

void WritingUpkeep::noteTyping() {
    proofsDue_ = secondsNow() + kTypingPauseSeconds;
}

void WritingUpkeep::noteFrame() {
    if (!saveDue_ && writing_.hasUnsavedChanges()) saveDue_ = secondsNow() + kKeepWithinSeconds;
    passOnMessages();
}

bool WritingUpkeep::passOnMessages() {
    const std::vector<std::string> messages = writing_.takeMessages();
    for (const std::string& message : messages) shell_.complain(message);
    return !messages.empty();
}

bool WritingUpkeep::checkCode() {
    if (!checking_) {
        checking_ = writing_.proofs.codeToCheck(writing_.page(), host_.hasPython());
        if (!checking_) return false;
        if (!checker_) checker_.emplace(host_.makeScriptWorker());
        checker_->check(*checking_);
    }
    checker_->poll();
    if (checker_->busy()) return false;
    writing_.proofs.takeReport(*std::exchange(checking_, std::nullopt), *checker_->report());
    if (!proofsDue_) writing_.proofread();
    return true;
}

std::optional<double> WritingUpkeep::tickInterval() const {
    if (checking_ || writing_.proofs.codeToCheck(writing_.page(), host_.hasPython())) return kCheckerPollSeconds;
    if (!proofsDue_ && !saveDue_) return std::nullopt;
    const double due =
        proofsDue_ && saveDue_ ? std::min(*proofsDue_, *saveDue_) : proofsDue_.value_or(saveDue_.value_or(0));
    return std::max(0.0, due - secondsNow());
}

bool WritingUpkeep::tick() {
    const auto isDue = [](const std::optional<double>& time) { return time && secondsNow() >= *time; };
    bool changed = checkCode();
    if (isDue(proofsDue_)) {
        proofsDue_.reset();
        writing_.proofread();
        changed = true;
    }
    if (isDue(saveDue_)) {
        writing_.save();
        saveDue_ = writing_.hasUnsavedChanges() ? std::optional(secondsNow() + kKeepRetrySeconds) : std::nullopt;
        changed = true;
    }
    return passOnMessages() || changed;
}

void WritingUpkeep::flush() {
    if (writing_.hasUnsavedChanges()) writing_.save();
    if (!writing_.hasUnsavedChanges()) saveDue_.reset();
    lastUsed_.reset();
    passOnMessages();
}

}  // namespace hitbox
