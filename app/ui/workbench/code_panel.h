#pragma once

#include "pairs/pair_test.h"
#include "pairs/secrets.h"
#include "trace/live_run.h"
#include "ui/toolkit/containers.h"
#include "ui/workbench/shell.h"

namespace hitbox {

/// A listing that has been run, and the colours of its parts.
struct ShownCode {
    const Definition& listed;
    const Definition& named;  ///< The one that says whose each variable is.
    Touching touching = Touching::Hit;
    LiveCode live;
    bool swapped = false;
    Ink returnInk = Ink::Accent;
};

/// The live code: the listing with the current values under each line, and a way to step through it.
class CodePanel {
public:
    /// `lit` is what the pointer is over on the canvas.
    void draw(Panel& panel, Shell& shell, const Trace& trace, CheckSet checks, bool concealed, const Focus& lit);

    /// The same for code that is no pair's test.
    void draw(Panel& panel, Shell& shell, const LiveRun& run, bool concealed, const Focus& lit);

    /// Only the one line that matters most, for a strip under a small canvas.
    void drawKeyLine(Panel& panel, Shell& shell, const Trace& trace, CheckSet checks, bool concealed, const Focus& lit);

    void drawKeyLine(Panel& panel, Shell& shell, const LiveRun& run, bool concealed, const Focus& lit);

    /// For the next draw(): the lines that a lesson points at, and what alone to hide while concealed.
    void direct(std::vector<Focus> alsoLit, std::optional<Secrets> secrets) {
        alsoLit_ = std::move(alsoLit);
        secrets_ = std::move(secrets);
    }

    ListOrigins origins = ListOrigins::IfSet;

    /// The step of the run whose turn of a loop is shown while nobody is stepping; without it, the last.
    std::optional<size_t> restingStep;

    /// The line that is pointed at or stepped to.
    Focus focus() const { return focus_; }
    void stopStepping() { step_.reset(); }
    bool beforeReturn() const { return step_ && *step_ + 1 < steps_; }

    /// Called in a frame in which the code is not drawn.
    void hide() { focus_ = Focus{}; }

private:
    void drawStepButtons(Column& column, size_t steps, bool concealed);
    std::vector<LiveLine> excerpt(const std::vector<LiveLine>& lines, size_t count, bool concealed, const Focus& lit);
    void drawAll(Panel& panel, Shell& shell, const ShownCode& shown, bool concealed, const Focus& lit);
    void drawOne(Panel& panel, const ShownCode& shown, bool concealed, const Focus& lit);
    void drawLine(Panel& panel, const ShownCode& shown, const LiveLine& line, bool concealed, const Focus& lit);

    std::vector<Focus> alsoLit_;
    std::optional<Secrets> secrets_;
    Focus revealed_;  ///< The lesson's line that was last scrolled into sight.
    std::optional<size_t> step_;
    size_t steps_ = 0;
    bool allLines_ = false;
    size_t excerptStart_ = 0;
    bool stepped_ = false;
    Focus focus_;
};

/// The buttons and keys that move `step` through a run. It is none while nobody is stepping.
void drawStepping(Column& column, std::optional<size_t>& step, size_t steps);

/// Tells a screen reader of the line that has been stepped to.
void announceStep(Ui& ui, std::string_view code, const std::vector<TextRun>& values);

/// The ground on which a line's values stand.
void tintValues(Ui& ui, const Bounds& values);

/// A line of code as coloured runs. With its listing, the shapes' variables take the shapes' colours.
std::vector<TextRun> codeRuns(std::string_view line, FontRole role, const ShownCode* shown = nullptr);

}  // namespace hitbox
