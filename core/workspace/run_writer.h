#pragma once

#include "core/jobs/job_context.h"
#include "core/workspace/run.h"
#include "core/workspace/workspace.h"

#include <QFile>

namespace gccai {

/// Records one run. While it lives, all that the job publishes is appended, a whole line at a
/// time, so a cancel or a crash keeps what was there.
class RunWriter {
public:
    /// Makes the run's folder and writes `info`, with the time, and `request`.
    /// Each line is also appended to the file `copy`, if one is named.
    static Outcome<std::unique_ptr<RunWriter>> begin(const Workspace& workspace, RunInfo info,
                                                     const Json& request, JobContext& job,
                                                     const QString& copy = {});
    RunWriter(const RunWriter&) = delete;
    RunWriter& operator=(const RunWriter&) = delete;
    ~RunWriter();

    [[nodiscard]] const QString& directory() const { return info_.directory; }

    /// Closes the run as finished, or as cancelled if the job was. Fails if any line was lost.
    Outcome<RunInfo> finish(const QString& summary);

    /// The same, with more `fields` in the last record.
    Outcome<RunInfo> finish(const QString& summary, const Json& fields);

private:
    RunWriter(RunInfo info, JobContext& job);
    void append(const QByteArray& line);

    RunInfo info_;
    JobContext& job_;
    QFile file_;
    QFile copy_;
    QString firstError_;
};

} // namespace gccai
