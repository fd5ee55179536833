#include "core/measure/counters.h"

#include "core/files/file_io.h"

#include <QDir>

#include <linux/perf_event.h>
#include <sys/syscall.h>

namespace gccai {
namespace {

Descriptor openCounter(perf_type_id type, quint64 event) {
    perf_event_attr settings{};
    settings.size = sizeof settings;
    settings.type = type;
    settings.config = event;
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

std::optional<qint64> readNumber(const QString& path) {
    const Outcome<QByteArray> text = readFile(path);
    bool isNumber = false;
    const qint64 number = text ? text->trimmed().toLongLong(&isNumber) : 0;
    return isNumber ? std::optional(number) : std::nullopt;
}

} // namespace

ChildCounters::ChildCounters() {
    counters_.emplace_back("instructions",
                           openCounter(PERF_TYPE_HARDWARE, PERF_COUNT_HW_INSTRUCTIONS));
    counters_.emplace_back("cycles", openCounter(PERF_TYPE_HARDWARE, PERF_COUNT_HW_CPU_CYCLES));
    counters_.emplace_back("branch_misses",
                           openCounter(PERF_TYPE_HARDWARE, PERF_COUNT_HW_BRANCH_MISSES));
    counters_.emplace_back("cache_misses",
                           openCounter(PERF_TYPE_HARDWARE, PERF_COUNT_HW_CACHE_MISSES));
    counters_.emplace_back("page_faults",
                           openCounter(PERF_TYPE_SOFTWARE, PERF_COUNT_SW_PAGE_FAULTS));
}

QMap<QString, qint64> ChildCounters::read() const {
    QMap<QString, qint64> counts;
    for (const auto& [name, counter] : counters_) {
        struct {
            qint64 count, timeEnabled, timeRunning;
        } reading{};
        if (counter.isOpen() &&
            ::read(counter.number(), &reading, sizeof reading) == sizeof reading &&
            reading.timeRunning > 0 && reading.timeRunning == reading.timeEnabled) {
            counts.insert(name, reading.count);
        }
    }
    return counts;
}

EnergyMeter::EnergyMeter(const QString& powercapFolder) {
    // A zone such as intel-rapl:0:1 is a part of a package, and "psys" the whole machine.
    for (const QFileInfo& zone : QDir(powercapFolder).entryInfoList({"intel-rapl:?"}, QDir::Dirs)) {
        const Outcome<QByteArray> name = readFile(zone.filePath() + "/name");
        const std::optional<qint64> microjoules = readNumber(zone.filePath() + "/energy_uj");
        if (name && name->startsWith("package") && microjoules) {
            startOfZone_.insert(zone.filePath(), *microjoules);
        }
    }
}

std::optional<double> EnergyMeter::joules() const {
    qint64 microjoules = 0;
    for (auto zone = startOfZone_.begin(); zone != startOfZone_.end(); ++zone) {
        const qint64 used = readNumber(zone.key() + "/energy_uj").value_or(*zone) - *zone;
        microjoules += used >= 0
                           ? used
                           : used + readNumber(zone.key() + "/max_energy_range_uj").value_or(-used);
    }
    return startOfZone_.isEmpty() ? std::nullopt
                                  : std::optional(static_cast<double>(microjoules) / 1e6);
}

} // namespace gccai
