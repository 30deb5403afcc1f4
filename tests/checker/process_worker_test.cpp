#include "platform/worker/process_worker.h"

#include <gtest/gtest.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "checker/checking.h"

namespace hitbox {
namespace {

using Status = WorkerReply::Status;

constexpr const char* kEvaluatingHarness = "(request => String((0, eval)(request)))";

/// Far more than any test needs, where the time limit is not what is being tested.
constexpr double kAmpleSeconds = 600;

WorkerReply evaluateIn(ScriptWorker& worker, const std::string& script, double seconds = kAmpleSeconds) {
    worker.post(script, seconds);
    return awaitReply(worker);
}

bool hasChildProcess() {
    siginfo_t info{};
    return waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) == 0;
}

TEST(ProcessWorker, KeepsItsGlobalsUntilRestarted) {
    const auto worker = makeTestWorker();
    worker->restart(kEvaluatingHarness);
    EXPECT_EQ(evaluateIn(*worker, "kept = 'é😀'").text, "é😀");
    EXPECT_FALSE(worker->poll());
    EXPECT_EQ(evaluateIn(*worker, "typeof kept").text, "string");
    worker->restart(kEvaluatingHarness);
    EXPECT_EQ(evaluateIn(*worker, "typeof kept").text, "undefined");
}

TEST(ProcessWorker, CarriesMessagesLargerThanTheSocketsBuffer) {
    const auto worker = makeTestWorker();
    worker->restart("(request => request + '!')");
    const std::string large(5'000'000, 'x');
    EXPECT_TRUE(evaluateIn(*worker, large).text == large + "!");
}

TEST(ProcessWorker, StartsOnlyWhenNeededAndLeavesNoProcess) {
    auto worker = makeTestWorker();
    worker->restart(kEvaluatingHarness);
    EXPECT_FALSE(hasChildProcess());
    worker->post("for (;;);", kAmpleSeconds);
    EXPECT_TRUE(hasChildProcess());
    worker.reset();
    EXPECT_FALSE(hasChildProcess());
}

TEST(ProcessWorker, EnforcesItsLimits) {
    const auto worker = makeTestWorker();
    for (const char* endless : {"for (;;);", "(function again() { Promise.resolve().then(again); })()"}) {
        worker->restart(kEvaluatingHarness);
        EXPECT_EQ(evaluateIn(*worker, endless, 0.05).status, Status::TimedOut);
        EXPECT_EQ(evaluateIn(*worker, "1").status, Status::Died);
    }
    worker->restart(kEvaluatingHarness);
    EXPECT_EQ(evaluateIn(*worker, "for (const kept = [];;) kept.push(new Uint8Array(1e7).fill(1));").status,
              Status::OutOfMemory);
}

TEST(ProcessWorker, ReportsAWorkerThatDies) {
    const auto broken = makeTestWorker();
    broken->restart("not JavaScript");
    EXPECT_EQ(evaluateIn(*broken, "1").status, Status::Died);

    const auto silent = makeProcessWorker("/bin/true");
    silent->restart(kEvaluatingHarness);
    EXPECT_EQ(evaluateIn(*silent, "1").status, Status::Died);
}

TEST(ProcessWorker, EndsWhenItsParentIsKilled) {
    // The orphan becomes this process's child, so that it can be waited for.
    ASSERT_EQ(prctl(PR_SET_CHILD_SUBREAPER, 1), 0);
    const pid_t parent = fork();
    if (parent == 0) {
        const auto worker = makeTestWorker();
        worker->restart(kEvaluatingHarness);
        evaluateIn(*worker, "1");
        worker->post("for (;;);", kAmpleSeconds);
        raise(SIGKILL);
    }
    ASSERT_EQ(waitpid(parent, nullptr, 0), parent);
    alarm(60);  // Fails the test, should the worker go on.
    EXPECT_GT(wait(nullptr), 0);
    alarm(0);
    prctl(PR_SET_CHILD_SUBREAPER, 0);
}

}  // namespace
}  // namespace hitbox
