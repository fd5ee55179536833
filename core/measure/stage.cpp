#include "core/measure/stage.h"

#include "core/files/shell_words.h"

#include <QFile>

namespace gccai {

Outcome<QString> Stage::present(const QString& target) const {
    QFile::remove(link);
    if (QFile original(target); !original.link(link)) {
        return failure(QString("Cannot make the link %1: %2.").arg(link, original.errorString()));
    }
    return link + inside;
}

ProcessSpec invocationOf(const QString& command, const QString& binary, const QString& input) {
    if (command.isEmpty()) {
        return {.program = binary};
    }
    QStringList pieces = command.split("{binary}");
    pieces.replaceInStrings("{input}", joinWords({input}));
    return {.program = "/bin/sh", .arguments = {"-c", pieces.join(joinWords({binary}))}};
}

QString complaintOf(const ProcessResult& result) {
    const bool onlyComplained = !result.succeeded() && result.output.isEmpty();
    return onlyComplained ? QString::fromUtf8(result.errors.left(300)).simplified() : QString();
}

Outcome<> checkCommand(const QString& command, const QString& option) {
    if (command.isEmpty() || command.contains("{binary}")) {
        return Done{};
    }
    return failure(
        QString("%1 must hold {binary}, or it would run the same thing each time.").arg(option));
}

} // namespace gccai
