#pragma once

#include <functional>
#include <thread>

namespace hitbox {

/// While it exists, SIGTERM, SIGINT and SIGHUP ask the program to quit instead of killing it. The same signal a
/// second time does kill it. There may be only one at a time.
class QuitSignals {
public:
    /// `wake` is called on another thread, to interrupt a wait for events.
    explicit QuitSignals(std::function<void()> wake);
    ~QuitSignals();

    static bool received();

private:
    std::thread waker_;
};

}  // namespace hitbox
