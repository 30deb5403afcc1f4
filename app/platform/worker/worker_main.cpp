// hitbox-worker: runs a learner's code apart from Hitbox, which starts it and speaks to it in frames.

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "platform/worker/channel.h"
#include "platform/worker/confinement.h"
#include "platform/worker/python_engine.h"
#include "platform/worker/script_engine.h"
#include "platform/worker/watchdog.h"

namespace hitbox {
namespace {

/// Ends the process when Hitbox has gone. _exit, because the engine's threads are still running.
Frame receiveRequest() {
    std::optional<Frame> request = receiveFrame(kWorkerSocket);
    if (!request) _exit(0);
    return std::move(*request);
}

void sendReply(const WorkerReply& reply) {
    if (!sendFrame(kWorkerSocket, {.status = reply.status}, reply.text)) _exit(0);
}

void confineOrRefuse() {
    const int error = confineThisProcess();
    if (error == 0) return;
    receiveRequest();
    sendReply({WorkerReply::Status::Unconfined, std::strerror(error)});
    _exit(0);
}

template <typename Engine>
[[noreturn]] void answerRequests(Engine& engine, Watchdog& watchdog) {
    for (;;) {
        const Frame request = receiveRequest();
        watchdog.arm(std::chrono::milliseconds(request.header.timeLimitMilliseconds));
        const WorkerReply reply = engine.answer(request.text);
        watchdog.disarm();
        sendReply(reply);
    }
}

/// A check is over in a moment, so compiling and collecting as for a long-lived page cost more than they save.
void tuneForShortRuns() {
    constexpr std::array<std::array<const char*, 2>, 8> kOptions{{
        {"JSC_useFTLJIT", "0"},
        {"JSC_thresholdForJITSoon", "500"},
        {"JSC_thresholdForJITAfterWarmUp", "2000"},
        {"JSC_thresholdForOptimizeSoon", "20000"},
        {"JSC_thresholdForOptimizeAfterWarmUp", "20000"},
        {"JSC_thresholdForOptimizeAfterLongWarmUp", "20000"},
        {"JSC_smallHeapSize", "64000000"},
        {"JSC_largeHeapSize", "64000000"},
    }};
    for (const auto& [name, value] : kOptions) setenv(name, value, 1);
}

[[noreturn]] void serveJavaScript() {
    tuneForShortRuns();
    Watchdog watchdog(getpid(), sendReply);
    ScriptEngine engine(receiveRequest().text);
    confineOrRefuse();
    answerRequests(engine, watchdog);
}

[[noreturn]] void servePython() {
    PythonEngine engine(receiveRequest().text);
    Watchdog watchdog(engine.process(), sendReply);
    confineOrRefuse();
    answerRequests(engine, watchdog);
}

}  // namespace
}  // namespace hitbox

int main(int count, char** arguments) {
    struct stat input {};
    if (fstat(hitbox::kWorkerSocket, &input) != 0 || !S_ISSOCK(input.st_mode)) {
        std::fputs("hitbox-worker is started by hitbox. To check a file, run: hitbox check-code FILE --task TASK\n",
                   stderr);
        return 2;
    }
    // A script that crashes the engine should not leave a core file in a folder of submissions.
    const rlimit noCore{0, 0};
    setrlimit(RLIMIT_CORE, &noCore);

    if (count > 1 && arguments[1] == hitbox::kPythonArgument) hitbox::servePython();
    hitbox::serveJavaScript();
}
