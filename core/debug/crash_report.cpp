#include "core/debug/crash_report.h"

namespace gccai {

QString CrashReport::describe() const {
    if (!text.isEmpty()) {
        return text;
    }
    QStringList lines{witness + ": " + summary};
    for (const StackFrame& frame : frames) {
        const QString place =
            frame.file.isEmpty()
                ? ""
                : QString(" at %1:%2").arg(frame.file, QString::number(frame.line));
        lines << QString("  #%1 %2%3").arg(QString::number(frame.level), frame.function, place);
        for (const QString& local : frame.locals) {
            lines << "      " + local;
        }
    }
    return lines.join('\n');
}

} // namespace gccai
