#include "core/report/export_job.h"

#include "core/files/shell_words.h"

#include <QCoreApplication>

namespace gccai {
namespace {

constexpr auto workbenchProgram = "gcc-ai-workbench";

} // namespace

QString ExportRequest::commandLine() const {
    return joinWords({workbenchProgram, "--export", run, out});
}

Outcome<> runExport(const ExportRequest& request, JobContext& job) {
    const Outcome<ProcessResult> result =
        job.run({.program = QCoreApplication::applicationDirPath() + '/' + workbenchProgram,
                 .arguments = {"--export", request.run, request.out}});
    if (!result || result->succeeded()) {
        return result ? Outcome<>(Done{}) : result.problem();
    }
    const QString refusal =
        QString::fromUtf8(result->errors).section(workbenchProgram + QString(": "), 1).trimmed();
    return failure(refusal.isEmpty() ? "The export " + result->describeEnding() + '.' : refusal);
}

} // namespace gccai
