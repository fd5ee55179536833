#include "core/corpus/slurm_array.h"

#include "core/files/shell_words.h"
#include "core/files/wording.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace gccai {
namespace {

/// Slurm's MaxArraySize is 1001 unless a site sets it.
constexpr qsizetype mostTasks = 1000;
constexpr std::chrono::hours longestWait(30 * 24);

QByteArray scriptFor(CorpusRequest request, qsizetype tasks) {
    request.usesSlurm = false;
    request.merged.clear();
    const QString arguments = request.commandLine().section(' ', 2);
    return QString("#!/bin/sh\nexec %1 corpus --shard \"$SLURM_ARRAY_TASK_ID/%2\" %3\n")
        .arg(joinWords({QCoreApplication::applicationDirPath() + "/gcc-ai"}),
             QString::number(tasks), arguments)
        .toUtf8();
}

} // namespace

Outcome<> runAsSlurmArray(const CorpusRequest& request, JobContext& job) {
    if (QStandardPaths::findExecutable("sbatch").isEmpty()) {
        return failure(
            "--slurm needs sbatch, which was not found. On Debian it is in slurm-client.");
    }
    const qsizetype tasks = std::min<qsizetype>(std::ssize(request.workloads), mostTasks);
    const QString logs = request.out + "/slurm";
    QDir().mkpath(logs);
    QStringList arguments{"--wait", "--parsable", "--job-name=gcc-ai-corpus",
                          "--output=" + QString(logs).replace('%', "%%") + "/%a.log",
                          QString("--array=1-%1").arg(tasks)};
    if (request.objective == Objective::Time) {
        arguments << "--exclusive";
    }
    job.report({.activity = "Waiting for " + counted(tasks, "Slurm task")});
    const Outcome<ProcessResult> array = job.run({.program = "sbatch",
                                                  .arguments = arguments,
                                                  .input = scriptFor(request, tasks),
                                                  .timeLimit = longestWait});
    if (!array) {
        return array.problem();
    }
    const QString id = QString::fromUtf8(array->output).section(';', 0, 0).trimmed();
    if (id.isEmpty() && !job.stopRequested()) {
        return failure("Slurm did not take the job. " + QString::fromUtf8(array->errors).trimmed());
    }
    if (job.stopRequested()) {
        std::ignore = JobContext().run({.program = "scancel", .arguments = {id}});
        return cancellation();
    }
    if (!array->succeeded()) {
        job.log("Some Slurm tasks failed. Their logs are in " + logs + '.');
    }
    return Done{};
}

} // namespace gccai
