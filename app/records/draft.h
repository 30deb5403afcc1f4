#pragma once

#include "records/work.h"
#include "trace/dialect.h"

namespace hitbox {

/// Each language has its own drafts. JavaScript's are under the plain keys.
inline std::string draftKey(const std::string& key, Language language) {
    return language == Language::Python ? key + "#python" : key;
}

/// A learner's code for one task. Whatever changes it, other than typing on, first keeps it as an earlier version.
class Draft {
public:
    /// The work must outlive the draft.
    Draft(Work& work, std::string key, std::string starter);

    const std::string& key() const { return key_; }
    const std::string& starter() const { return starter_; }

    /// The starter, until there is code of the learner's own.
    const std::string& text() const;

    /// `before` is what the editor held until now, which need not have been the draft.
    void type(const std::string& before, const std::string& after);
    void replace(const std::string& text, Version::Source source);

    /// Whether starting or stopping a presentation has changed the text since the last call.
    bool takePresentingChange();

    /// Whether another window or an import has changed the text since the last call.
    bool takeOutsideChange();

private:
    void keep();
    void store(const std::string& text);

    Work* work_;
    std::string key_;
    std::string starter_;
    std::string known_;
    bool presented_;
    bool typing_ = false;
};

/// What was written while presenting becomes an earlier version, so that it can still be had.
void keepPresentedCode(Work& work);

}  // namespace hitbox
