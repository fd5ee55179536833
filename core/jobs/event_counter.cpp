#include "core/jobs/event_counter.h"

#include <linux/perf_event.h>
#include <sys/syscall.h>

namespace gccai {
namespace {

std::pair<perf_type_id, quint64> kernelNameOf(CountedEvent event) {
    switch (event) {
    case CountedEvent::Instructions:
        return {PERF_TYPE_HARDWARE, PERF_COUNT_HW_INSTRUCTIONS};
    case CountedEvent::Cycles:
        return {PERF_TYPE_HARDWARE, PERF_COUNT_HW_CPU_CYCLES};
    case CountedEvent::BranchMisses:
        return {PERF_TYPE_HARDWARE, PERF_COUNT_HW_BRANCH_MISSES};
    case CountedEvent::CacheMisses:
        return {PERF_TYPE_HARDWARE, PERF_COUNT_HW_CACHE_MISSES};
    case CountedEvent::PageFaults:
        return {PERF_TYPE_SOFTWARE, PERF_COUNT_SW_PAGE_FAULTS};
    }
    Q_UNREACHABLE();
}

} // namespace

Descriptor openChildCounter(CountedEvent event) {
    const auto [type, number] = kernelNameOf(event);
    perf_event_attr settings{};
    settings.size = sizeof settings;
    settings.type = type;
    settings.config = number;
    settings.read_format = PERF_FORMAT_TOTAL_TIME_ENABLED | PERF_FORMAT_TOTAL_TIME_RUNNING;
    // Off in this thread, which never executes a program; on in each child once it does.
    settings.disabled = 1;
    settings.inherit = 1;
    settings.enable_on_exec = 1;
    settings.exclude_kernel = 1;
    settings.exclude_hv = 1;
    return Descriptor(
        static_cast<int>(syscall(SYS_perf_event_open, &settings, 0, -1, -1, PERF_FLAG_FD_CLOEXEC)));
}

std::optional<qint64> readChildCounter(const Descriptor& counter) {
    struct {
        qint64 count, timeEnabled, timeRunning;
    } reading{};
    const bool isWhole = counter.isOpen() &&
                         read(counter.number(), &reading, sizeof reading) == sizeof reading &&
                         reading.timeRunning > 0 && reading.timeRunning == reading.timeEnabled;
    return isWhole ? std::optional(reading.count) : std::nullopt;
}

} // namespace gccai
