#include "core/measure/counters.h"

#include "core/files/file_io.h"
#include "core/jobs/event_counter.h"

#include <QDir>

namespace gccai {
namespace {

std::optional<qint64> readNumber(const QString& path) {
    const Outcome<QByteArray> text = readFile(path);
    bool isNumber = false;
    const qint64 number = text ? text->trimmed().toLongLong(&isNumber) : 0;
    return isNumber ? std::optional(number) : std::nullopt;
}

} // namespace

ChildCounters::ChildCounters() {
    counters_.emplace_back("instructions", openChildCounter(CountedEvent::Instructions));
    counters_.emplace_back("cycles", openChildCounter(CountedEvent::Cycles));
    counters_.emplace_back("branch_misses", openChildCounter(CountedEvent::BranchMisses));
    counters_.emplace_back("cache_misses", openChildCounter(CountedEvent::CacheMisses));
    counters_.emplace_back("page_faults", openChildCounter(CountedEvent::PageFaults));
}

QMap<QString, qint64> ChildCounters::read() const {
    QMap<QString, qint64> counts;
    for (const auto& [name, counter] : counters_) {
        if (const std::optional<qint64> count = readChildCounter(counter)) {
            counts.insert(name, *count);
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
