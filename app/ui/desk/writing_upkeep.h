#pragma once

#include "authoring/writing.h"
#include "platform/host.h"
#include "ui/workbench/shell.h"

namespace hitbox {

/// What goes on between frames while a course is written: proofreading at a pause, saving, and running its code.
class WritingUpkeep {
public:
    /// All three must outlive it.
    WritingUpkeep(Shell& shell, Host& host, Writing& writing) : shell_(shell), host_(host), writing_(writing) {}

    /// Before anything is changed: takes in what another window has done meanwhile.
    void catchUp();
    void noteTyping();
    void noteFrame();

    std::optional<double> tickInterval() const;
    bool tick();
    void flush();

private:
    bool passOnMessages();
    bool checkCode();

    Shell& shell_;
    Host& host_;
    Writing& writing_;
    std::optional<double> lastUsed_;
    std::optional<double> proofsDue_;
    std::optional<double> saveDue_;
    std::optional<CodeChecker> checker_;
    std::optional<Submission> checking_;
};

}  // namespace hitbox
