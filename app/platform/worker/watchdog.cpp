#include "platform/worker/watchdog.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <cstring>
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

bool parentHasGone() {
    pollfd socket{kWorkerSocket, 0, 0};
    return poll(&socket, 1, 0) > 0;
}

}  // namespace

Watchdog::Watchdog(pid_t engine, void (*lastWords)(const WorkerReply&))
    : memoryFile_(open(("/proc/" + std::to_string(engine) + "/statm").c_str(), O_RDONLY | O_CLOEXEC)),
      lastWords_(lastWords) {
    std::thread(&Watchdog::watch, this).detach();
}

void Watchdog::arm(std::chrono::milliseconds timeLimit) {
    const std::lock_guard lock(mutex_);
    deadline_ = std::chrono::steady_clock::now() + timeLimit;
    armed_.notify_one();
}

void Watchdog::disarm() {
    const std::lock_guard lock(mutex_);
    deadline_.reset();
}

void Watchdog::watch() {
    std::unique_lock lock(mutex_);
    for (;;) {
        if (!deadline_) {
            armed_.wait(lock);
            continue;
        }
        if (parentHasGone()) _exit(0);
        const bool overMemory = residentBytes(memoryFile_) > kMemoryLimitBytes;
        if (overMemory || std::chrono::steady_clock::now() > *deadline_) {
            lastWords_({overMemory ? WorkerReply::Status::OutOfMemory : WorkerReply::Status::TimedOut, ""});
            _exit(0);
        }
        armed_.wait_for(lock, kWatchInterval);
    }
}

}  // namespace hitbox
