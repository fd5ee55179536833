#include "core/debug/sanitizer_report.h"

#include "core/files/file_io.h"

#include <QRegularExpression>

namespace gccai {

std::optional<CrashReport> findSanitizerReport(const QByteArray& errors, const QString& directory) {
    static const QRegularExpression general(
        R"((?:==\d+==ERROR|^WARNING): (\w+Sanitizer): (.*?)(?: on (?:unknown )?address .*| \(pid=.*)?$)");
    static const QRegularExpression undefined(R"(^(.+?):(\d+):\d+: runtime error: (.*)$)");
    static const QRegularExpression frameLine(
        R"(^\s+#(\d+) (?:0x\w+ in )?(.+?\)(?: const)?|\S+) (?:([^(].*?):(\d+))?)");
    constexpr int mostLines = 40;

    std::optional<CrashReport> report;
    QStringList lines;
    bool isFirstStack = true;
    for (const QString& line : QString::fromUtf8(errors).split('\n')) {
        if (report && (lines.size() == mostLines || line.startsWith("SUMMARY"))) {
            break;
        }
        if (const QRegularExpressionMatch frame = frameLine.match(line);
            report && frame.hasMatch()) {
            const int level = frame.captured(1).toInt();
            if (level == 0 && std::exchange(isFirstStack, false)) {
                report->frames.clear();
            }
            if (level == std::ssize(report->frames) && !lines.contains("")) {
                report->frames.push_back(
                    {level, frame.captured(2),
                     frame.hasCaptured(3) ? resolvePath(frame.captured(3), directory) : "",
                     frame.captured(4).toInt()});
            }
        } else if (const QRegularExpressionMatch start = general.match(line);
                   !report && start.hasMatch()) {
            report = {.witness = start.captured(1), .summary = start.captured(2)};
        } else if (const QRegularExpressionMatch error = undefined.match(line);
                   !report && error.hasMatch()) {
            report = {.witness = "UndefinedBehaviorSanitizer",
                      .summary = error.captured(3),
                      .frames = {{.file = resolvePath(error.captured(1), directory),
                                  .line = error.captured(2).toInt()}}};
        }
        if (report && (!line.isEmpty() || !isFirstStack)) {
            lines << line.left(300);
        }
    }
    if (report) {
        report->text = lines.join('\n').trimmed();
    }
    return report;
}

} // namespace gccai
