#include "platform/worker/python_engine.h"

#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>

#include "base/embedded_file.h"
#include "platform/worker/channel.h"
#include "platform/worker/confinement.h"
#include "platform/worker/watchdog.h"

namespace hitbox {

std::span<const EmbeddedFile> pythonStartFiles();

namespace {

/// Not the first on the PATH, which may be a project's own or a version manager's script.
constexpr const char* kSystemPython = "/usr/bin/python3";

/// The watchdog counts the pages in use. This refuses one huge allocation before any of it is touched.
constexpr rlim_t kAddressSpaceBytes = 2 * kMemoryLimitBytes;

}  // namespace

PythonEngine::PythonEngine(const std::string& harness) {
    using Status = WorkerReply::Status;
    const std::string filter = filterForOneThread();
    if (filter.empty()) {
        failure_ = {Status::Unconfined, "libseccomp"};
    } else if (const int error = spawn(); error != 0) {
        failure_ = {Status::Unavailable, std::string(kSystemPython) + ": " + std::strerror(error)};
    } else {
        if (sendFrame(socket_, {}, filter)) sendFrame(socket_, {}, harness);
        if (WorkerReply ready = receiveReply(); ready.status != Status::Answered) failure_ = std::move(ready);
    }
}

int PythonEngine::spawn() {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) return errno;
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    // This also takes the socket to Hitbox away from it.
    posix_spawn_file_actions_adddup2(&files, ends[1], kWorkerSocket);
    std::array<std::string, 6> words{kSystemPython, "-I", "-S", "-B", "-c", std::string(pythonStartFiles()[0].bytes)};
    std::array<char*, words.size() + 1> arguments{};
    for (size_t index = 0; index < words.size(); ++index) arguments[index] = words[index].data();
    const std::array<char*, 1> noEnvironment{};
    const int error = posix_spawn(&process_, kSystemPython, &files, nullptr, arguments.data(), noEnvironment.data());
    posix_spawn_file_actions_destroy(&files);
    close(ends[1]);
    socket_ = ends[0];
    if (error != 0) {
        process_ = 0;
        return error;
    }
    const rlimit addresses{kAddressSpaceBytes, kAddressSpaceBytes};
    return prlimit(process_, RLIMIT_AS, &addresses, nullptr) == 0 ? 0 : errno;
}

WorkerReply PythonEngine::answer(const std::string& request) {
    if (failure_) return *failure_;
    sendFrame(socket_, {}, request);
    WorkerReply reply = receiveReply();
    // By now a learner's code may have written the frame.
    if (reply.status != WorkerReply::Status::Answered && reply.status != WorkerReply::Status::OutOfMemory) {
        reply.status = WorkerReply::Status::Died;
    }
    return reply;
}

WorkerReply PythonEngine::receiveReply() const {
    std::optional<Frame> frame = receiveFrame(socket_);
    if (!frame) return {WorkerReply::Status::Died, ""};
    return {frame->header.status, std::move(frame->text)};
}

}  // namespace hitbox
