#include "core/jobs/interrupt_watcher.h"

#include <pthread.h>

namespace gccai {

InterruptWatcher::InterruptWatcher(std::function<void()> onInterrupt) {
    sigset_t watched;
    sigemptyset(&watched);
    sigaddset(&watched, SIGINT);
    sigaddset(&watched, SIGTERM);
    struct sigaction onHangUp {};
    sigaction(SIGHUP, nullptr, &onHangUp);
    if (onHangUp.sa_handler != SIG_IGN) { // Ignored under nohup.
        sigaddset(&watched, SIGHUP);
    }
    pthread_sigmask(SIG_BLOCK, &watched, &previousMask_);
    waiter_ = std::thread([this, watched, onInterrupt = std::move(onInterrupt)] {
        int received = 0;
        while (sigwait(&watched, &received) == 0 && !closing_) {
            onInterrupt();
        }
    });
}

InterruptWatcher::~InterruptWatcher() {
    closing_ = true;
    pthread_kill(waiter_.native_handle(), SIGINT);
    waiter_.join();
    pthread_sigmask(SIG_SETMASK, &previousMask_, nullptr);
}

} // namespace gccai
