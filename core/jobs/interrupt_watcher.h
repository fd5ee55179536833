#pragma once

#include <atomic>
#include <csignal>
#include <functional>
#include <thread>

namespace gccai {

/// While it lives, Ctrl+C, SIGTERM and SIGHUP call `onInterrupt` on a thread of its own instead of
/// ending the process, which would orphan our children. Create it before any other thread.
class InterruptWatcher {
public:
    explicit InterruptWatcher(std::function<void()> onInterrupt);
    InterruptWatcher(const InterruptWatcher&) = delete;
    InterruptWatcher& operator=(const InterruptWatcher&) = delete;
    ~InterruptWatcher();

private:
    sigset_t previousMask_{};
    std::atomic<bool> closing_ = false;
    std::thread waiter_;
};

} // namespace gccai
