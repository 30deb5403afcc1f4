#pragma once

#include <sys/types.h>

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <optional>

#include "base/script_worker.h"

namespace hitbox {

inline constexpr long kMemoryLimitBytes = 512L * 1024 * 1024;

/// A thread in the worker that ends the process when a script passes a limit or Hitbox has gone.
/// It lives here, not in Hitbox, so that the limits hold even while Hitbox is suspended or not polling.
/// It must last as long as the process.
class Watchdog {
public:
    /// `engine` is the process whose memory and time count. `lastWords` sends the reply that says which limit was
    /// passed.
    Watchdog(pid_t engine, void (*lastWords)(const WorkerReply&));

    void arm(std::chrono::milliseconds timeLimit);

    /// After this returns, the watchdog sends nothing until it is armed again.
    void disarm();

private:
    struct Allowance {
        std::chrono::steady_clock::time_point start;
        std::optional<std::chrono::nanoseconds> workAtStart;
        std::chrono::milliseconds limit;
    };

    [[noreturn]] void watch();
    bool isSpent(const Allowance& allowance) const;

    pid_t engine_;
    int memoryFile_;  ///< Opened at the start, since a confined process can open nothing.
    void (*lastWords_)(const WorkerReply&);
    std::mutex mutex_;
    std::condition_variable armed_;
    std::optional<Allowance> allowance_;
};

}  // namespace hitbox
