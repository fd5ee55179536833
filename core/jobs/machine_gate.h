#pragma once

#include <condition_variable>
#include <mutex>
#include <stop_token>

namespace gccai {

enum class MachineUse {
    Shared,
    Exclusive ///< For timing: it waits for running jobs, and later ones wait for it.
};

/// Decides which jobs may run at the same time.
class MachineGate {
public:
    /// Waits for the job's turn. False if it was cancelled first; it must not `leave` then.
    [[nodiscard]] bool enter(MachineUse use, const std::stop_token& stop);
    void leave();

private:
    std::mutex mutex_;
    std::condition_variable_any changed_;
    int running_ = 0;
    int exclusiveWaiting_ = 0;
    bool heldExclusively_ = false;
};

} // namespace gccai
