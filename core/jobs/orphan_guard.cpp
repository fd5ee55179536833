#include "core/jobs/orphan_guard.h"

#include "core/jobs/descriptor.h"

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <mutex>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>

namespace gccai {
namespace {

using GroupTable = std::array<std::atomic<pid_t>, 2048>;

[[noreturn]] void watchOver(const GroupTable& groups, int lifeline) {
    setsid();
    prctl(PR_SET_NAME, "orphan-guard");
    dup2(lifeline, STDIN_FILENO);
    closefrom(STDOUT_FILENO);
    char nothing = 0;
    while (read(STDIN_FILENO, &nothing, 1) < 0 && errno == EINTR) {
    }
    for (const std::atomic<pid_t>& group : groups) {
        if (group > 0) {
            kill(-group, SIGKILL);
        }
    }
    _exit(0);
}

class OrphanGuard {
public:
    ~OrphanGuard() { dismiss(); }

    void replace(pid_t old, pid_t replacement) {
        std::call_once(started_, &OrphanGuard::start, this);
        for (std::size_t slot = 0; groups_ != nullptr && slot < groups_->size(); ++slot) {
            if (pid_t expected = old;
                (*groups_)[slot].compare_exchange_strong(expected, replacement)) {
                return;
            }
        }
    }

    void dismiss() {
        lifeline_ = Descriptor();
        if (helper_ > 0) {
            waitpid(std::exchange(helper_, 0), nullptr, 0);
        }
    }

private:
    void start() {
        void* shared = mmap(nullptr, sizeof(GroupTable), PROT_READ | PROT_WRITE,
                            MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        std::array<int, 2> ends{};
        if (shared == MAP_FAILED || pipe2(ends.data(), O_CLOEXEC) != 0) {
            return;
        }
        groups_ = new (shared) GroupTable();
        const Descriptor helpersEnd(ends[0]);
        lifeline_ = Descriptor(ends[1]);
        helper_ = fork();
        if (helper_ == 0) {
            watchOver(*groups_, helpersEnd.number());
        }
    }

    std::once_flag started_;
    GroupTable* groups_ = nullptr;
    Descriptor lifeline_;
    pid_t helper_ = 0;
};

OrphanGuard orphanGuard;

} // namespace

void guardGroup(pid_t group) {
    orphanGuard.replace(0, group);
}

void releaseGroup(pid_t group) {
    orphanGuard.replace(group, 0);
}

void dismissOrphanGuard() {
    orphanGuard.dismiss();
}

} // namespace gccai
