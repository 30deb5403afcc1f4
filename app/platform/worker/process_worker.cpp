#include "platform/worker/process_worker.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <climits>
#include <csignal>
#include <cstring>
#include <utility>
#include <vector>

#include "base/message.h"
#include "platform/worker/frame.h"

namespace hitbox {
namespace {

using Status = WorkerReply::Status;

/// The worker enforces the time limit itself; this much later, it is taken to be frozen.
constexpr std::chrono::seconds kGrace{3};

/// Large enough for a whole batch of cases, so that sending does not take a poll for each piece.
constexpr int kSendBufferBytes = 1024 * 1024;

std::string installedWorker() {
    std::array<char, PATH_MAX> path{};
    const ssize_t length = readlink("/proc/self/exe", path.data(), path.size());
    const std::string self(path.data(), length > 0 ? static_cast<size_t>(length) : 0);
    const std::string folder = self.substr(0, self.rfind('/'));
    const std::string beside = folder + "/hitbox-worker";
    const std::string apart = folder + "/../libexec/hitbox/hitbox-worker";
    return access(beside.c_str(), F_OK) != 0 && access(apart.c_str(), F_OK) == 0 ? apart : beside;
}

/// Without JavaScriptCore's own options, some of which hand scripts the engine's debugging tools.
std::vector<char*> workerEnvironment() {
    std::vector<char*> variables;
    for (char** variable = environ; *variable != nullptr; ++variable) {
        if (!std::string_view(*variable).starts_with("JSC_")) variables.push_back(*variable);
    }
    variables.push_back(nullptr);
    return variables;
}

/// The worker has no catalogue, so it sends only the system's reason for a refusal.
WorkerReply worded(WorkerReply reply) {
    if (reply.status == Status::Unconfined) {
        reply.text =
            tr("Hitbox runs code only where it can shut it away from files and the network, and this system "
               "refused ({}). It needs a Linux kernel that allows seccomp filters.",
               reply.text);
    } else if (reply.status == Status::Unavailable) {
        reply.text = tr("Python could not be started ({}). Install the python3 package.", reply.text);
    }
    return reply;
}

class ProcessWorker final : public ScriptWorker {
public:
    explicit ProcessWorker(std::string program) : program_(std::move(program)) {}
    ProcessWorker(const ProcessWorker&) = delete;
    ProcessWorker& operator=(const ProcessWorker&) = delete;

    ~ProcessWorker() override {
        stop();
        for (const pid_t process : dying_) waitpid(process, nullptr, 0);
    }

    void restartIn(ScriptLanguage language, std::string harness) override {
        stop();
        language_ = language;
        waiting_ = false;
        harness_ = std::move(harness);
    }

    void post(std::string request, double timeLimitSeconds) override {
        waiting_ = true;
        startError_.clear();
        if (harness_) {
            start();
            outgoing_ = framed({}, *std::exchange(harness_, std::nullopt));
        }
        timeLimit_ = std::chrono::milliseconds(static_cast<uint32_t>(timeLimitSeconds * 1000));
        outgoing_ += framed({.timeLimitMilliseconds = static_cast<uint32_t>(timeLimit_.count())}, request);
        lastProgress_ = Clock::now();
        sendSome();
    }

    std::optional<WorkerReply> poll() override {
        reap();
        if (!waiting_) return std::nullopt;
        std::optional<WorkerReply> reply = nextReply();
        waiting_ = !reply;
        if (reply && reply->status != Status::Answered) stop();
        return reply;
    }

private:
    using Clock = std::chrono::steady_clock;

    void start() {
        std::array<int, 2> ends{};
        if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
            startError_ = tr("cannot connect to {}: {}", program_, std::strerror(errno));
            return;
        }
        posix_spawn_file_actions_t files;
        posix_spawn_file_actions_init(&files);
        posix_spawn_file_actions_adddup2(&files, ends[1], kWorkerSocket);
        posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
        posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
        posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
        std::string python(kPythonArgument);
        const std::array<char*, 3> arguments{program_.data(),
                                             language_ == ScriptLanguage::Python ? python.data() : nullptr, nullptr};
        const int error =
            posix_spawn(&process_, program_.c_str(), &files, nullptr, arguments.data(), workerEnvironment().data());
        posix_spawn_file_actions_destroy(&files);
        close(ends[1]);
        if (error != 0) {
            close(ends[0]);
            startError_ =
                tr("cannot start {}: {}; build or install Hitbox again to restore it", program_, std::strerror(error));
            return;
        }
        socket_ = ends[0];
        setsockopt(socket_, SOL_SOCKET, SO_SNDBUF, &kSendBufferBytes, sizeof kSendBufferBytes);
    }

    /// A large process takes a while to go, so it is collected later.
    void stop() {
        outgoing_.clear();
        incoming_.clear();
        if (socket_ < 0) return;
        kill(process_, SIGKILL);
        close(std::exchange(socket_, -1));
        dying_.push_back(process_);
        reap();
    }

    void reap() {
        std::erase_if(dying_, [](pid_t process) { return waitpid(process, nullptr, WNOHANG) != 0; });
    }

    void sendSome() {
        while (socket_ >= 0 && !outgoing_.empty()) {
            const ssize_t sent = send(socket_, outgoing_.data(), outgoing_.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
            if (sent <= 0) return;
            outgoing_.erase(0, static_cast<size_t>(sent));
            lastProgress_ = Clock::now();
        }
    }

    /// False once the worker has hung up.
    bool receiveSome() {
        std::array<char, 65536> buffer;
        while (incoming_.size() <= sizeof(FrameHeader) + kMaxFrameBytes) {
            const ssize_t received = recv(socket_, buffer.data(), buffer.size(), MSG_DONTWAIT);
            if (received <= 0) return received < 0 && (errno == EAGAIN || errno == EINTR);
            incoming_.append(buffer.data(), static_cast<size_t>(received));
            lastProgress_ = Clock::now();
        }
        return false;
    }

    std::optional<WorkerReply> nextReply() {
        if (socket_ < 0) return WorkerReply{Status::Died, startError_.empty() ? tr("it is not running") : startError_};
        sendSome();
        const bool connected = receiveSome();
        FrameHeader header;
        if (incoming_.size() >= sizeof header) {
            std::memcpy(&header, incoming_.data(), sizeof header);
            if (incoming_.size() >= sizeof header + header.bytes) {
                WorkerReply reply{header.status, incoming_.substr(sizeof header, header.bytes)};
                incoming_.erase(0, sizeof header + header.bytes);
                return worded(std::move(reply));
            }
        }
        if (!connected) return WorkerReply{Status::Died, tr("{} ended without answering", program_)};
        if (Clock::now() > lastProgress_ + timeLimit_ * kMostSlowdown + kGrace)
            return WorkerReply{Status::TimedOut, ""};
        return std::nullopt;
    }

    std::string program_;
    ScriptLanguage language_ = ScriptLanguage::JavaScript;
    std::optional<std::string> harness_;  ///< Until the process that needs it starts.
    std::string startError_;
    pid_t process_ = 0;
    int socket_ = -1;
    std::vector<pid_t> dying_;

    bool waiting_ = false;
    std::string outgoing_;
    std::string incoming_;
    std::chrono::milliseconds timeLimit_{};
    Clock::time_point lastProgress_;
};

}  // namespace

std::unique_ptr<ScriptWorker> makeProcessWorker() {
    return makeProcessWorker(installedWorker());
}

std::unique_ptr<ScriptWorker> makeProcessWorker(std::string program) {
    return std::make_unique<ProcessWorker>(std::move(program));
}

}  // namespace hitbox
