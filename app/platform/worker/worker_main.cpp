// hitbox-worker: runs a learner's JavaScript apart from Hitbox, which starts it and speaks to it in frames.

#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>

#include "platform/worker/frame.h"
#include "platform/worker/script_engine.h"
#include "platform/worker/watchdog.h"

namespace hitbox {
namespace {

struct WorkerRequest {
    std::string text;
    std::chrono::milliseconds timeLimit;
};

/// Ends the process when Hitbox has gone. _exit, because the engine's threads are still running.
void receiveExactly(void* buffer, size_t bytes) {
    for (size_t done = 0; done < bytes;) {
        const ssize_t received = recv(kWorkerSocket, static_cast<char*>(buffer) + done, bytes - done, 0);
        if (received < 0 && errno == EINTR) continue;
        if (received <= 0) _exit(0);
        done += static_cast<size_t>(received);
    }
}

WorkerRequest receiveRequest() {
    FrameHeader header;
    receiveExactly(&header, sizeof header);
    if (header.bytes > kMaxFrameBytes) _exit(1);
    WorkerRequest request{std::string(header.bytes, '\0'), std::chrono::milliseconds(header.timeLimitMilliseconds)};
    receiveExactly(request.text.data(), header.bytes);
    return request;
}

void sendReply(const WorkerReply& reply) {
    const std::string frame = framed({.status = reply.status}, reply.text);
    for (size_t done = 0; done < frame.size();) {
        const ssize_t sent = send(kWorkerSocket, frame.data() + done, frame.size() - done, MSG_NOSIGNAL);
        if (sent < 0 && errno == EINTR) continue;
        if (sent <= 0) _exit(0);
        done += static_cast<size_t>(sent);
    }
}

[[noreturn]] void serve() {
    // A script that crashes the engine should not leave a core file in a folder of submissions.
    const rlimit noCore{0, 0};
    setrlimit(RLIMIT_CORE, &noCore);

    // The engine's last tier of compiler costs more than a whole check takes without it.
    setenv("JSC_useFTLJIT", "0", 1);

    Watchdog watchdog(sendReply);
    ScriptEngine engine(receiveRequest().text);
    for (;;) {
        const WorkerRequest request = receiveRequest();
        watchdog.arm(request.timeLimit);
        const WorkerReply reply = engine.answer(request.text);
        watchdog.disarm();
        sendReply(reply);
    }
}

}  // namespace
}  // namespace hitbox

int main() {
    struct stat input {};
    if (fstat(hitbox::kWorkerSocket, &input) != 0 || !S_ISSOCK(input.st_mode)) {
        std::fputs("hitbox-worker is started by hitbox. To check a file, run: hitbox check-code FILE --task TASK\n",
                   stderr);
        return 2;
    }
    hitbox::serve();
}
