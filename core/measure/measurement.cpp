#include "core/measure/measurement.h"

#include "core/files/file_io.h"
#include "core/files/scratch_folder.h"
#include "core/measure/counters.h"

#include <QStandardPaths>

namespace gccai {
namespace {

/// After "fn=SYMBOL" come that function's lines, each "LINE COUNT".
void addCounts(const QByteArray& profile, Measurement& measurement) {
    QString symbol;
    for (const QByteArray& line : profile.split('\n')) {
        const qint64 count = line.mid(line.indexOf(' ') + 1).toLongLong();
        if (line.startsWith("fn=")) {
            symbol = QString::fromUtf8(line.mid(3));
        } else if (line.startsWith("summary:")) {
            measurement.counters["instructions"] += count;
        } else if (QChar::fromLatin1(*line.constData()).isDigit()) {
            measurement.instructionsBySymbol[symbol] += count;
        }
    }
}

} // namespace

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
    const ScratchFolder scratch;
    if (const Outcome<> made = scratch.check(); !made) {
        return made.problem();
    }
    spec.arguments = QStringList{"--tool=cachegrind",
                                 "--cache-sim=no",
                                 "--demangle=no",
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
    for (const QFileInfo& file : QDir(scratch.path()).entryInfoList({"counts.*"})) {
        if (const Outcome<QByteArray> profile = readFile(file.filePath())) {
            addCounts(*profile, measurement);
        }
    }
    return measurement;
}

} // namespace gccai
