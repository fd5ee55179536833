#include "core/differential/differential_job.h"

#include "core/differential/comparison_json.h"
#include "core/files/file_io.h"
#include "core/files/scratch_folder.h"
#include "core/files/shell_words.h"
#include "core/workspace/run_reader.h"
#include "core/workspace/run_writer.h"

#include <QFileInfo>

namespace gccai {

auto jsonFields(DifferentialResult& result) {
    return std::tuple_cat(jsonFields(result.comparison),
                          std::make_tuple(field("replay_command", result.replayCommand)));
}

namespace {

QString replayCommandFor(DifferentialRequest request, const Divergence& divergence) {
    request.options.replay = divergence.trial;
    request.options.trials = divergence.trial ? request.options.trials : 0;
    return request.commandLine();
}

} // namespace

QString DifferentialRequest::commandLine() const {
    QStringList words{"gcc-ai",      differentialRunKind,
                      "--reference", reference,
                      "--candidate", candidate,
                      "--workspace", workspace.directory(),
                      "--seed",      QString::number(options.seed)};
    words << (options.replay ? "--replay" : "--trials")
          << QString::number(options.replay.value_or(options.trials));
    for (const QString& file : options.inputFiles) {
        words << "--input" << file;
    }
    if (!options.command.isEmpty()) {
        words << "--cmd" << options.command;
    }
    if (options.timeLimitSeconds != TrialOptions().timeLimitSeconds) {
        words << "--timeout" << QString::number(options.timeLimitSeconds);
    }
    words << (options.compareErrors ? QStringList{"--compare-stderr"} : QStringList());
    words << (options.compareFiles ? QStringList{"--compare-files"} : QStringList());
    return joinWords(words);
}

QString DifferentialResult::report() const {
    QStringList lines = QStringList{comparison.summary()} + comparison.warnings();
    if (comparison.divergence) {
        lines << "Saved as " + comparison.divergence->inputFile << "Replay with: " + replayCommand;
    }
    return lines.join('\n');
}

QByteArray runLine(const DifferentialResult& result) {
    return toJsonLine(runRecord("differential-result", result));
}

Outcome<DifferentialResult> runDifferential(const DifferentialRequest& request, JobContext& job) {
    for (const QString& program : {request.reference, request.candidate}) {
        if (const QFileInfo file(program);
            !file.isFile() || (!file.isExecutable() && request.options.command.isEmpty())) {
            return failure(QString("\"%1\" is not a program that can be run.").arg(program));
        }
    }
    const Outcome<> usable = checkTrialOptions(request.options);
    const RunInfo info{.kind = differentialRunKind,
                       .project = request.reference,
                       .command = request.commandLine()};
    const Json recorded{{"reference", request.reference},
                        {"candidate", request.candidate},
                        {"options", request.options}};
    const Outcome<std::unique_ptr<RunWriter>> run =
        usable ? RunWriter::begin(request.workspace, info, recorded, job) : usable.problem();
    if (!run) {
        return run.problem();
    }
    const QMap<QString, QString> digests = digestsOf({request.reference, request.candidate});
    const ScratchFolder scratch;
    const Stage stage{.link = scratch.filePath(QFileInfo(request.reference).fileName())};
    const Outcome<Comparison> comparison = comparePrograms(
        stage, request.reference, request.candidate, request.options, (*run)->directory(), job);
    DifferentialResult result;
    if (comparison) {
        result.comparison = *comparison;
        result.replayCommand =
            comparison->divergence ? replayCommandFor(request, *comparison->divergence) : "";
        job.publish(result);
    }
    const Outcome<RunInfo> finished =
        (*run)->finish(comparison ? comparison->summary() : comparison.problem().message,
                       {{"source_digests", digests}});
    if (!comparison || !finished) {
        return comparison ? finished.problem() : comparison.problem();
    }
    return result;
}

Outcome<DifferentialResult> loadDifferential(const QString& run) {
    Outcome<DifferentialResult> result = failure("That run ended before it had a result.");
    const Outcome<RunInfo> info = readRun(run, differentialRunKind, [&result](const Json& record) {
        if (stringField(record, "event") == "differential-result") {
            result = decode<DifferentialResult>(record);
        }
        return Outcome<>(Done{});
    });
    return info ? result : info.problem();
}

} // namespace gccai
