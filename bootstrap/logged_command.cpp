#include "bootstrap/logged_command.h"

#include "core/files/file_io.h"
#include "core/files/machine_trouble.h"
#include "core/files/shell_words.h"

#include <QFileInfo>

namespace gccai {

Outcome<> BuildFolder::run(const QStringList& command, QByteArray& log,
                           const TargetRunner& runner) const {
    constexpr qsizetype mostOutput = 16 * mebibyte;
    log += "$ " + joinWords(runner.command + command).toUtf8() + '\n';
    const Outcome<ProcessResult> result = runner.run({.program = command.first(),
                                                      .arguments = command.mid(1),
                                                      .directory = path,
                                                      .environment = {{"LC_ALL", "C"}},
                                                      .timeLimit = timeLimitOf(timeLimitSeconds),
                                                      .outputLimit = mostOutput},
                                                     job);
    if (!result) {
        return result.problem();
    }
    log += result->output + result->errors;
    if (result->succeeded()) {
        return Done{};
    }
    const QString ending =
        QFileInfo(command.first()).fileName() + ' ' + result->describeEnding() + '.';
    const QString trouble = machineTroubleIn(QString::fromUtf8(result->errors));
    return failure(trouble.isEmpty() ? ending : ending + ' ' + trouble);
}

Outcome<> performStage(const QString& chainFolder, ChainStage& stage,
                       const std::function<Outcome<>(QByteArray& log)>& work) {
    using Status = ChainStage::Status;
    const auto start = std::chrono::steady_clock::now();
    QByteArray log;
    Outcome<> done = work(log);
    stage.seconds = inSeconds(std::chrono::steady_clock::now() - start);
    const Outcome<> logged = writeCacheFile(chainFolder + '/' + stage.log, log);
    done = done ? logged : done;
    stage.status = done ? Status::Passed : (done.cancelled() ? Status::Waiting : Status::Failed);
    stage.detail = done ? stage.detail : done.problem().message;
    return done;
}

} // namespace gccai
