#pragma once

#include <chrono>
#include <cstdio>

#include "base/message.h"
#include "platform/terminal.h"

namespace hitbox {

/// "Checking 12 of 80" on a terminal's standard error, once a run has gone on long enough to wonder about.
class CheckProgress {
public:
    explicit CheckProgress(size_t total) : total_(total) {}

    void show(size_t done) {
        if (shown_ || !enabled_ || std::chrono::steady_clock::now() < showFrom_) return;
        std::fputs(tr("Checking {} of {}...", done + 1, total_).c_str(), stderr);
        shown_ = true;
    }

    void clear() {
        if (shown_) std::fputs("\r\x1b[K", stderr);
        shown_ = false;
    }

private:
    size_t total_;
    bool enabled_ = errorsGoToTerminal();
    bool shown_ = false;
    std::chrono::steady_clock::time_point showFrom_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(500);
};

}  // namespace hitbox
