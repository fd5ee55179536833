#pragma once

#include "core/jobs/descriptor.h"

#include <QMap>
#include <QString>

#include <optional>
#include <vector>

namespace gccai {

/// The kernel's event counters for the programs that this thread starts while the object lives,
/// and for their children. They count in user space only, from the moment a program is executed.
class ChildCounters {
public:
    ChildCounters();

    /// Those that this machine offers, and that counted all the time: "instructions", "cycles",
    /// "branch_misses", "cache_misses", "page_faults".
    [[nodiscard]] QMap<QString, qint64> read() const;

private:
    std::vector<std::pair<QString, Descriptor>> counters_;
};

/// The energy that the processor packages use while the object lives, whatever they run.
class EnergyMeter {
public:
    explicit EnergyMeter(const QString& powercapFolder = "/sys/class/powercap");

    /// Nothing if the machine has no meter that this user may read.
    [[nodiscard]] std::optional<double> joules() const;

private:
    QMap<QString, qint64> startOfZone_;
};

} // namespace gccai
