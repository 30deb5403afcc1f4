#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <optional>

#include "base/script_worker.h"

namespace hitbox {

/// A thread in the worker that ends the process when a script passes a limit or Hitbox has gone.
/// It lives here, not in Hitbox, so that the limits hold even while Hitbox is suspended or not polling.
/// It must last as long as the process.
class Watchdog {
public:
    /// `lastWords` sends the reply that says which limit was passed.
    explicit Watchdog(void (*lastWords)(const WorkerReply&));

    void arm(std::chrono::milliseconds timeLimit);

    /// After this returns, the watchdog sends nothing until it is armed again.
    void disarm();

private:
    [[noreturn]] void watch();

    void (*lastWords_)(const WorkerReply&);
    std::mutex mutex_;
    std::condition_variable armed_;
    std::optional<std::chrono::steady_clock::time_point> deadline_;
};

}  // namespace hitbox
