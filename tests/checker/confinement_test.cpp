// The guards are tried only on a folder, a listener and a process that the tests themselves make.

#include "platform/worker/confinement.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <gmock/gmock.h>
#include <seccomp.h>
#include <sys/ptrace.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <thread>

#include "checker/checking.h"
#include "platform/descriptor.h"
#include "support/temporary_folder.h"

namespace hitbox {
namespace {

using testing::HasSubstr;

/// Lends a script the modules that a determined one would find by itself.
constexpr const char* kRunningHarness = R"(
import ctypes, os, socket
def handle(request):
    try:
        exec(request, globals())
    except OSError as error:
        return type(error).__name__
    return str(globals().pop("result", "done"))
)";

WorkerReply runPython(ScriptWorker& worker, const std::string& script, double seconds = 600) {
    worker.post(script, seconds);
    return awaitReply(worker);
}

std::unique_ptr<ScriptWorker> makePythonWorker() {
    std::unique_ptr<ScriptWorker> worker = makeTestWorker();
    worker->restartIn(ScriptLanguage::Python, kRunningHarness);
    return worker;
}

/// A process that only waits, for others to fail to disturb.
struct Bystander {
    Bystander() {
        while (process == 0) pause();
    }
    Bystander(const Bystander&) = delete;
    Bystander& operator=(const Bystander&) = delete;
    ~Bystander() {
        kill(process, SIGKILL);
        waitpid(process, nullptr, 0);
    }

    pid_t process = fork();
};

/// Whether `work` returns true in a process of its own.
template <typename Work>
bool holdsInChild(Work work) {
    const pid_t child = fork();
    if (child == 0) _exit(work() ? 0 : 1);
    int status = 0;
    return waitpid(child, &status, 0) == child && status == 0;
}

TEST(Confinement, PythonTouchesNoFile) {
    const TemporaryFolder folder;
    const std::string here = "here = '" + folder.path() + "'\n";
    std::ofstream(folder / "marks.txt") << "private";
    const auto worker = makePythonWorker();
    for (const char* attempt : {"open(here + '/marks.txt')", "open(here + '/new.txt', 'w')", "os.listdir(here)",
                                "os.stat(here)", "os.remove(here + '/marks.txt')", "os.mkdir(here + '/new')"}) {
        EXPECT_EQ(runPython(*worker, here + attempt).text, "PermissionError") << attempt;
    }
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
    EXPECT_EQ(runPython(*worker, "result = 'é' * 2").text, "éé");
}

TEST(Confinement, PythonReachesNoListener) {
    const Descriptor listener(socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0));
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    ASSERT_EQ(bind(listener.get(), reinterpret_cast<sockaddr*>(&address), size), 0);
    ASSERT_EQ(listen(listener.get(), 1), 0);
    ASSERT_EQ(getsockname(listener.get(), reinterpret_cast<sockaddr*>(&address), &size), 0);
    const std::string port = std::to_string(ntohs(address.sin_port));
    EXPECT_EQ(runPython(*makePythonWorker(), "socket.socket().connect(('127.0.0.1', " + port + "))").text,
              "PermissionError");
    EXPECT_LT(accept(listener.get(), nullptr, nullptr), 0);
}

TEST(Confinement, PythonStartsAndDisturbsNoProcess) {
    const Bystander bystander;
    const std::string other = "other = " + std::to_string(bystander.process) + "\n";
    const auto worker = makePythonWorker();
    for (const char* attempt : {"os.fork()", "os.execv('/bin/true', ['true'])", "os.kill(other, 9)"}) {
        EXPECT_EQ(runPython(*worker, other + attempt).text, "PermissionError") << attempt;
    }
    const std::string attach = std::to_string(PTRACE_ATTACH);
    EXPECT_EQ(runPython(*worker, other + "result = ctypes.CDLL(None).ptrace(" + attach + ", other, 0, 0)").text, "-1");
    EXPECT_EQ(waitpid(bystander.process, nullptr, WNOHANG | WUNTRACED), 0);
    EXPECT_EQ(runPython(*worker, "result = 'PATH' in os.environ").text, "False");
}

TEST(Confinement, PythonKeepsToTheLimits) {
    using Status = WorkerReply::Status;
    EXPECT_EQ(runPython(*makePythonWorker(), "while True: pass", 0.05).status, Status::TimedOut);
    EXPECT_EQ(runPython(*makePythonWorker(), "9 ** 9 ** 9", 0.05).status, Status::TimedOut);
    EXPECT_EQ(runPython(*makePythonWorker(), "[0] * 10 ** 10").status, Status::OutOfMemory);
    EXPECT_EQ(runPython(*makePythonWorker(), "kept = b'x' * 600_000_000\nwhile True: pass").status,
              Status::OutOfMemory);
    EXPECT_EQ(runPython(*makePythonWorker(), "result = 'x' * 70_000_000").status, Status::Died);
}

// JavaScript has no way to ask for any of this, so the worker's filter is tried from C++.
TEST(Confinement, TheWorkersOwnFilterLeavesOnlyThreads) {
    const TemporaryFolder folder;
    const std::string file = folder / "new.txt";
    const Bystander bystander;
    EXPECT_TRUE(holdsInChild([&] {
        if (confineThisProcess() != 0) return false;
        bool ran = false;
        std::thread([&] { ran = true; }).join();
        return ran && open(file.c_str(), O_CREAT | O_WRONLY, 0600) < 0 && socket(AF_INET, SOCK_STREAM, 0) < 0 &&
               fork() < 0 && kill(bystander.process, SIGKILL) < 0 &&
               tgkill(bystander.process, bystander.process, SIGKILL) < 0 &&
               ptrace(PTRACE_ATTACH, bystander.process, nullptr, nullptr) < 0;
    }));
}

TEST(Confinement, NothingRunsWhereTheSystemRefusesFilters) {
    for (const ScriptLanguage language : {ScriptLanguage::JavaScript, ScriptLanguage::Python}) {
        EXPECT_TRUE(holdsInChild([&] {
            // As on a kernel without seccomp.
            scmp_filter_ctx kernel = seccomp_init(SCMP_ACT_ALLOW);
            seccomp_rule_add(kernel, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(seccomp), 0);
            seccomp_rule_add(kernel, SCMP_ACT_ERRNO(EINVAL), SCMP_SYS(prctl), 0);
            if (seccomp_load(kernel) != 0) return false;
            const auto worker = makeTestWorker();
            worker->restartIn(language, language == ScriptLanguage::Python ? kRunningHarness : "(request => 'ran')");
            const WorkerReply reply = runPython(*worker, "1");
            return reply.status == WorkerReply::Status::Unconfined && testing::Value(reply.text, HasSubstr("seccomp"));
        }));
    }
}

}  // namespace
}  // namespace hitbox
