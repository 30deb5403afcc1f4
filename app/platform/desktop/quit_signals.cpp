#include "platform/desktop/quit_signals.h"

#include <semaphore.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>

namespace hitbox {
namespace {

constexpr std::array kQuitSignals{SIGTERM, SIGINT, SIGHUP};

// A signal handler can reach only globals, and may do little more than post a semaphore.
std::atomic<bool> quitReceived;
sem_t quitPosted;
std::array<struct sigaction, kQuitSignals.size()> formerActions;

void onQuitSignal(int /*signal*/) {
    quitReceived = true;
    ::sem_post(&quitPosted);
}

}  // namespace

QuitSignals::QuitSignals(std::function<void()> wake) {
    quitReceived = false;
    ::sem_init(&quitPosted, 0, 0);
    waker_ = std::thread([wake = std::move(wake)] {
        while (::sem_wait(&quitPosted) != 0 && errno == EINTR) {
        }
        wake();
    });

    struct sigaction action {};
    action.sa_handler = onQuitSignal;
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    for (size_t index = 0; index < kQuitSignals.size(); ++index) {
        ::sigaction(kQuitSignals[index], nullptr, &formerActions[index]);
        // nohup and background jobs ignore some of these on purpose.
        if (formerActions[index].sa_handler != SIG_IGN) ::sigaction(kQuitSignals[index], &action, nullptr);
    }
}

QuitSignals::~QuitSignals() {
    for (size_t index = 0; index < kQuitSignals.size(); ++index) {
        ::sigaction(kQuitSignals[index], &formerActions[index], nullptr);
    }
    ::sem_post(&quitPosted);
    waker_.join();
    ::sem_destroy(&quitPosted);
}

bool QuitSignals::received() {
    return quitReceived;
}

}  // namespace hitbox
