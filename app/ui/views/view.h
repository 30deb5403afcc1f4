#pragma once

#include "ui/toolkit/panes.h"
#include "ui/workbench/shell.h"

namespace hitbox {

class Workbench;
class CodeLab;

/// What a view is showing, for screen readers, links and window tests.
struct ViewSummary {
    const Scene* scene = nullptr;
    const Workbench* workbench = nullptr;
    const Game* game = nullptr;
    const CodeLab* codeLab = nullptr;
    std::span<const size_t> hiddenShapes;
};

/// One of the window's tabs.
class View {
public:
    virtual ~View() = default;

    virtual void draw(Ui& ui, Panes& panes, const Bounds& area) = 0;
    virtual ViewSummary summary() const = 0;

    /// Tells apart the steps that a clicker takes through the view.
    virtual std::string place() const { return {}; }

    // Asking the class. A view with a question of its own brings it up, and answers it at the reveal.
    virtual void putQuestion() {}
    virtual bool revealAnswer() { return false; }
    virtual void takeBackAnswer() {}

    /// The language has changed: whatever words the view has kept must be made again.
    virtual void reword() {}

    /// Saves whatever it keeps by itself: it is leaving the screen, or the window is.
    virtual void flush() {}

    /// Says so, and comes forward, if closing the window would lose something that flush() could not save.
    virtual bool warnOfUnsavedWork() { return false; }

    /// As Client's, while the view is on show.
    virtual std::optional<double> tickInterval() const { return std::nullopt; }
    virtual bool tick() { return false; }
};

}  // namespace hitbox
