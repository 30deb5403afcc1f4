#include "platform/worker/watchdog.h"

#include <poll.h>
#include <unistd.h>

#include <cstdio>
#include <thread>

#include "platform/worker/frame.h"

namespace hitbox {
namespace {

constexpr long kMemoryLimitBytes = 512L * 1024 * 1024;
constexpr std::chrono::milliseconds kWatchInterval{5};

/// JavaScriptCore reserves gigabytes of addresses and aborts under RLIMIT_AS, so resident pages are counted instead.
long residentBytes() {
    long pages = 0;
    if (std::FILE* file = std::fopen("/proc/self/statm", "r")) {
        if (std::fscanf(file, "%*d %ld", &pages) != 1) pages = 0;
        std::fclose(file);
    }
    return pages * sysconf(_SC_PAGESIZE);
}

bool parentHasGone() {
    pollfd socket{kWorkerSocket, 0, 0};
    return poll(&socket, 1, 0) > 0;
}

}  // namespace

Watchdog::Watchdog(void (*lastWords)(const WorkerReply&)) : lastWords_(lastWords) {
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
        const bool overMemory = residentBytes() > kMemoryLimitBytes;
        if (overMemory || std::chrono::steady_clock::now() > *deadline_) {
            lastWords_({overMemory ? WorkerReply::Status::OutOfMemory : WorkerReply::Status::TimedOut, ""});
            _exit(0);
        }
        armed_.wait_for(lock, kWatchInterval);
    }
}

}  // namespace hitbox
