#include "records/draft.h"

#include <algorithm>
#include <utility>

#include "base/text.h"

namespace hitbox {

Draft::Draft(Work& work, std::string key, std::string starter)
    : work_(&work),
      key_(std::move(key)),
      starter_(std::move(starter)),
      known_(text()),
      presented_(work.presentation.running) {}

const std::string& Draft::text() const {
    const Presentation& presentation = work_->presentation;
    if (const auto shown = presentation.drafts.find(key_); presentation.running && shown != presentation.drafts.end())
        return shown->second;
    const auto saved = work_->progress.drafts.find(key_);
    return saved == work_->progress.drafts.end() ? starter_ : saved->second;
}

void Draft::keep() {
    if (text() != starter_ && !trimmed(text()).empty()) keepVersion(work_->versions, key_, text());
}

void Draft::store(const std::string& text) {
    Presentation& presentation = work_->presentation;
    presentation.drafts.erase(key_);
    (presentation.running ? presentation.drafts : work_->progress.drafts)[key_] = known_ = text;
}

void Draft::type(const std::string& before, const std::string& after) {
    // One key after "select all" is typing, but seldom meant.
    constexpr size_t kMoreThanAWord = 40;
    const bool sweeping = after.size() + kMoreThanAWord < before.size();
    if (!std::exchange(typing_, true) || before != text() || sweeping) keep();
    store(after);
}

void Draft::replace(const std::string& text, Version::Source source) {
    if (text == this->text()) return;
    keep();
    if (source == Version::Source::Opened) keepVersion(work_->versions, key_, text, source);
    store(text);
    typing_ = false;
}

bool Draft::takePresentingChange() {
    return std::exchange(presented_, work_->presentation.running) != work_->presentation.running && takeOutsideChange();
}

bool Draft::takeOutsideChange() {
    if (known_ == text()) return false;
    known_ = text();
    typing_ = false;
    return true;
}

void keepPresentedCode(Work& work) {
    for (const auto& [key, text] : work.presentation.drafts) {
        const std::vector<Version>& earlier = work.versions[key];
        const bool kept = std::any_of(earlier.begin(), earlier.end(),
                                      [&code = text](const Version& version) { return version.text == code; });
        if (!kept) keepVersion(work.versions, key, text);
    }
}

}  // namespace hitbox
