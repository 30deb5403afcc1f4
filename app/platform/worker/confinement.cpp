#include "platform/worker/confinement.h"

#include <sched.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <memory>

namespace hitbox {
namespace {

/// By name, because each architecture has only some of them.
constexpr std::array kComputingCalls{
    // Memory.
    "brk", "madvise", "mmap", "mmap2", "mprotect", "mremap", "munmap",
    // The descriptors that are already open.
    "close", "poll", "ppoll", "pread64", "read", "recv", "recvfrom", "send", "sendto", "write",
    // Time, chance and waiting.
    "clock_getres", "clock_gettime", "clock_gettime64", "clock_nanosleep", "futex", "futex_time64", "getrandom",
    "getrusage", "gettimeofday", "nanosleep", "restart_syscall", "sched_yield",
    // Its own signal handlers, and its end.
    "exit", "exit_group", "getpid", "gettid", "rt_sigaction", "rt_sigprocmask", "rt_sigreturn", "sigaltstack",
    "sigreturn"};

constexpr std::array kThreadCalls{"membarrier",      "rseq",   "rt_sigsuspend", "sched_getaffinity",
                                  "set_robust_list", "sysinfo"};

/// Remembers the first failure, so that a filter with a rule missing is never used.
class Filter {
public:
    Filter() {
        if (!context_) error_ = ENOMEM;
        for (const char* call : kComputingCalls) allow(call);
    }

    void allow(const char* call) { add(SCMP_ACT_ALLOW, call, nullptr); }
    void allowIf(const char* call, scmp_arg_cmp condition) { add(SCMP_ACT_ALLOW, call, &condition); }
    void pretendAbsent(const char* call) { add(SCMP_ACT_ERRNO(ENOSYS), call, nullptr); }

    int loadInEveryThread() {
        if (error_ == 0) error_ = -seccomp_attr_set(context_.get(), SCMP_FLTATR_API_SYSRAWRC, 1);
        if (error_ == 0) error_ = -seccomp_attr_set(context_.get(), SCMP_FLTATR_CTL_TSYNC, 1);
        if (error_ == 0) error_ = -seccomp_load(context_.get());
        return error_;
    }

    std::string program() const {
        const int file = memfd_create("filter", MFD_CLOEXEC);
        if (file < 0) return "";
        std::string bytes;
        if (error_ == 0 && seccomp_export_bpf(context_.get(), file) == 0) {
            bytes.resize(static_cast<size_t>(lseek(file, 0, SEEK_END)));
            if (pread(file, bytes.data(), bytes.size(), 0) != static_cast<ssize_t>(bytes.size())) bytes.clear();
        }
        close(file);
        return bytes;
    }

private:
    void add(uint32_t action, const char* call, const scmp_arg_cmp* condition) {
        const int number = seccomp_syscall_resolve_name(call);
        if (error_ != 0 || number == __NR_SCMP_ERROR) return;
        error_ = -seccomp_rule_add_array(context_.get(), action, number, condition != nullptr ? 1 : 0, condition);
    }

    std::unique_ptr<void, decltype(&seccomp_release)> context_{seccomp_init(SCMP_ACT_ERRNO(EPERM)), seccomp_release};
    int error_ = 0;
};

}  // namespace

int confineThisProcess() {
    Filter filter;
    for (const char* call : kThreadCalls) filter.allow(call);
    // A filter cannot read clone3's flags. Without it the C library uses clone, whose flags it can.
    filter.pretendAbsent("clone3");
    filter.allowIf("clone", {.arg = 0, .op = SCMP_CMP_MASKED_EQ, .datum_a = CLONE_THREAD, .datum_b = CLONE_THREAD});
    // The garbage collector stops this process's own threads with a signal.
    filter.allowIf("tgkill", {.arg = 0, .op = SCMP_CMP_EQ, .datum_a = static_cast<scmp_datum_t>(getpid())});
    return filter.loadInEveryThread();
}

std::string filterForOneThread() {
    return Filter().program();
}

}  // namespace hitbox
