#include "core/jobs/machine_gate.h"

namespace gccai {

bool MachineGate::enter(MachineUse use, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    bool admitted = false;
    if (use == MachineUse::Exclusive) {
        ++exclusiveWaiting_;
        admitted = changed_.wait(lock, stop, [this] { return running_ == 0; });
        --exclusiveWaiting_;
        heldExclusively_ = heldExclusively_ || admitted;
        changed_.notify_all();
    } else {
        admitted = changed_.wait(lock, stop,
                                 [this] { return !heldExclusively_ && exclusiveWaiting_ == 0; });
    }
    running_ += admitted ? 1 : 0;
    return admitted;
}

void MachineGate::leave() {
    const std::scoped_lock lock(mutex_);
    --running_;
    heldExclusively_ = false;
    changed_.notify_all();
}

} // namespace gccai
