#include "platform/worker/watchdog.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <string>
#include <thread>

#include "platform/worker/frame.h"

namespace hitbox {
namespace {

constexpr std::chrono::milliseconds kWatchInterval{5};

/// JavaScriptCore reserves gigabytes of addresses and aborts under RLIMIT_AS, so resident pages are counted instead.
long residentBytes(int memoryFile) {
    std::array<char, 128> text{};
    if (pread(memoryFile, text.data(), text.size() - 1, 0) <= 0) return 0;
    const char* secondNumber = std::strchr(text.data(), ' ');
    return secondNumber == nullptr ? 0 : std::strtol(secondNumber, nullptr, 10) * sysconf(_SC_PAGESIZE);
}

/// The processor time that a process has used, if the system tells.
std::optional<std::chrono::nanoseconds> workDoneBy(pid_t process) {
    clockid_t clock{};
    timespec used{};
    if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &used) != 0) return std::nullopt;
    return std::chrono::seconds(used.tv_sec) + std::chrono::nanoseconds(used.tv_nsec);
}

bool parentHasGone() {
    pollfd socket{kWorkerSocket, 0, 0};
    return poll(&socket, 1, 0) > 0;
}

}  // namespace

Watchdog::Watchdog(pid_t engine, void (*lastWords)(const WorkerReply&))
    : engine_(engine),
      memoryFile_(open(("/proc/" + std::to_string(engine) + "/statm").c_str(), O_RDONLY | O_CLOEXEC)),
      lastWords_(lastWords) {
    std::thread(&Watchdog::watch, this).detach();
}

void Watchdog::arm(std::chrono::milliseconds timeLimit) {
    const std::lock_guard lock(mutex_);
    allowance_ = Allowance{std::chrono::steady_clock::now(), workDoneBy(engine_), timeLimit};
    armed_.notify_one();
}

void Watchdog::disarm() {
    const std::lock_guard lock(mutex_);
    allowance_.reset();
}

bool Watchdog::isSpent(const Allowance& allowance) const {
    const auto elapsed = std::chrono::steady_clock::now() - allowance.start;
    if (elapsed <= allowance.limit) return false;
    const std::optional<std::chrono::nanoseconds> work = workDoneBy(engine_);
    return !work || !allowance.workAtStart || *work - *allowance.workAtStart > allowance.limit ||
           elapsed > allowance.limit * kMostSlowdown;
}

void Watchdog::watch() {
    std::unique_lock lock(mutex_);
    for (;;) {
        if (!allowance_) {
            armed_.wait(lock);
            continue;
        }
        if (parentHasGone()) _exit(0);
        const bool overMemory = residentBytes(memoryFile_) > kMemoryLimitBytes;
        if (overMemory || isSpent(*allowance_)) {
            lastWords_({overMemory ? WorkerReply::Status::OutOfMemory : WorkerReply::Status::TimedOut, ""});
            _exit(0);
        }
        armed_.wait_for(lock, kWatchInterval);
    }
}

}  // namespace hitbox
