#include "core/jobs/peak_memory.h"

#include <QStandardPaths>
#include <QTemporaryFile>

namespace gccai {

Outcome<ProcessResult> runMeasuringMemory(ProcessSpec spec, const JobContext& job) {
    static const QString time = QStandardPaths::findExecutable("time");
    QTemporaryFile report;
    if (time.isEmpty() || !report.open()) {
        return job.run(spec);
    }
    spec.arguments =
        QStringList{"--quiet",         "--format=%M", "--output",
                    report.fileName(), "--",          std::exchange(spec.program, time)} +
        spec.arguments;
    Outcome<ProcessResult> result = job.run(spec);
    if (const qint64 kibibytes = report.readAll().trimmed().toLongLong(); result && kibibytes > 0) {
        result->peakMemoryBytes = kibibytes * 1024;
    }
    return result;
}

} // namespace gccai
