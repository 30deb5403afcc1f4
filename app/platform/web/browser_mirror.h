#pragma once

#include <emscripten/val.h>

#include <optional>

#include "platform/input.h"
#include "platform/outline.h"

namespace hitbox {

/// Keeps mirror.js up to date, by telling it only what has changed.
class BrowserMirror {
public:
    void show(Outline outline) { waiting_ = std::move(outline); }

    /// From a request as mirror.js makes them.
    InputEvent eventFor(const emscripten::val& request);

    /// For when no input is queued: an outline from before some typing would take that typing back.
    void send();

private:
    Outline sent_;
    std::optional<Outline> waiting_;
    bool owesAnswer_ = false;  ///< A value that was refused changes nothing here, and must still be put back there.
};

}  // namespace hitbox
