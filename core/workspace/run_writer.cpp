#include "core/workspace/run_writer.h"

#include "core/files/json.h"
#include "core/workspace/workspace_lock.h"

#include <QDir>

namespace gccai {
namespace {

/// Names sort by time. Making the folder is what claims a name against other processes.
Outcome<QString> claimRunDirectory(const Workspace& workspace, const RunInfo& info) {
    const QDir runs(workspace.runsDirectory());
    runs.mkpath(".");
    for (QDateTime time = info.started;; time = time.addMSecs(1)) {
        const QString name = time.toString("yyyyMMdd-HHmmss-zzz-") + info.kind;
        if (runs.mkdir(name)) {
            return runs.filePath(name);
        }
        if (const QString reason = qt_error_string(); !runs.exists(name)) {
            return failure(QString("Cannot create a run in %1: %2.").arg(runs.path(), reason));
        }
    }
}

/// QFile itself names no reason for a write that fitted only in part.
QString writeErrorOf(const QFile& file) {
    return QString("Cannot write %1: %2.").arg(file.fileName(), qt_error_string());
}

} // namespace

RunWriter::RunWriter(RunInfo info, JobContext& job)
    : info_(std::move(info)), job_(job), file_(info_.file()) {}

RunWriter::~RunWriter() {
    job_.setRecorder({});
}

Outcome<std::unique_ptr<RunWriter>> RunWriter::begin(const Workspace& workspace, RunInfo info,
                                                     const Json& request, JobContext& job,
                                                     const QString& copy) {
    if (const Outcome<> created = workspace.create(); !created) {
        return created.problem();
    }
    const auto lock = std::make_shared<Descriptor>(shareWorkspace(workspace));
    info.started = QDateTime::currentDateTimeUtc();
    const Outcome<QString> directory = claimRunDirectory(workspace, info);
    if (!directory) {
        return directory.problem();
    }
    info.directory = *directory;

    std::unique_ptr<RunWriter> writer(new RunWriter(info, job));
    // While the job is recorded it may store what its run does not name yet, so none may prune.
    job.setRecorder([self = writer.get(), lock](const QByteArray& line) { self->append(line); });
    writer->copy_.setFileName(copy);
    for (QFile* file : {&writer->file_, &writer->copy_}) {
        if (!file->fileName().isEmpty() && !file->open(QIODevice::Append | QIODevice::Unbuffered)) {
            writer->firstError_ = writeErrorOf(*file);
            break;
        }
    }
    Json header = runRecord("run-started", info, info.schema);
    header["request"] = request;
    writer->append(toJsonLine(header));
    if (!writer->firstError_.isEmpty()) {
        QDir(*directory).removeRecursively();
        return failure(writer->firstError_);
    }
    return {std::move(writer)};
}

Outcome<RunInfo> RunWriter::finish(const QString& summary) {
    return finish(summary, Json::object());
}

Outcome<RunInfo> RunWriter::finish(const QString& summary, const Json& fields) {
    info_.status = job_.stopRequested() ? "cancelled" : "finished";
    info_.summary = summary;
    Json ending =
        runRecord("run-ended", {{"status", info_.status}, {"summary", summary}}, info_.schema);
    ending.update(fields);
    append(toJsonLine(ending));
    if (!firstError_.isEmpty()) {
        return failure(firstError_);
    }
    return info_;
}

void RunWriter::append(const QByteArray& line) {
    // After a torn line nothing more is written, so that only the last line can be torn.
    for (QFile* file : {&file_, &copy_}) {
        if (firstError_.isEmpty() && file->isOpen() && file->write(line) != line.size()) {
            firstError_ = writeErrorOf(*file);
        }
    }
}

} // namespace gccai
