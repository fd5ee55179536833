#include "core/measure/measurement.h"

#include "core/files/file_io.h"
#include "core/measure/counters.h"

#include <QStandardPaths>
#include <QTemporaryDir>

namespace gccai {

Outcome<InstructionCounter> findInstructionCounter(JobContext& job) {
    const Outcome<Measurement> trial = measure({.program = "true"}, job);
    if (!trial) {
        return trial.problem();
    }
    if (trial->counters.value("instructions") > 0) {
        return InstructionCounter::Hardware;
    }
    if (QStandardPaths::findExecutable("valgrind").isEmpty()) {
        return failure("This machine offers no instruction counter, and Valgrind was not found. "
                       "On Debian: sudo apt install valgrind");
    }
    return InstructionCounter::Valgrind;
}

Outcome<Measurement> measure(const ProcessSpec& spec, JobContext& job) {
    const ChildCounters counters;
    const EnergyMeter energy;
    Outcome<ProcessResult> process = job.run(spec);
    if (!process) {
        return process.problem();
    }
    const std::optional<double> joules = energy.joules();
    return Measurement{
        .process = std::move(*process), .counters = counters.read(), .joules = joules};
}

Outcome<Measurement> measureUnderValgrind(ProcessSpec spec, JobContext& job) {
    const QTemporaryDir scratch;
    spec.arguments = QStringList{"--tool=cachegrind",
                                 "--cache-sim=no",
                                 "--trace-children=yes",
                                 "--vgdb=no",
                                 "--log-file=" + scratch.filePath("log.%p"),
                                 "--cachegrind-out-file=" + scratch.filePath("counts.%p"),
                                 std::exchange(spec.program, "valgrind")} +
                     spec.arguments;
    Outcome<ProcessResult> process = job.run(spec);
    if (!process) {
        return process.problem();
    }
    Measurement measurement{.process = std::move(*process)};
    constexpr QByteArrayView label = "\nsummary:";
    for (const QFileInfo& file : QDir(scratch.path()).entryInfoList({"counts.*"})) {
        const Outcome<QByteArray> counts = readFile(file.filePath());
        if (const qsizetype start = counts ? counts->lastIndexOf(label) : -1; start >= 0) {
            measurement.counters["instructions"] +=
                counts->mid(start + label.size()).trimmed().toLongLong();
        }
    }
    return measurement;
}

} // namespace gccai
