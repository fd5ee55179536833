#include "core/files/wording.h"

namespace gccai {

QString quotedBytes(const QByteArray& bytes, qsizetype most) {
    QString text = "\"";
    for (const char byte : bytes.left(most)) {
        if (byte == '\n') {
            text += "\\n";
        } else if (byte == '"' || byte == '\\') {
            text += QString('\\') + byte;
        } else if (byte >= ' ' && byte <= '~') {
            text += byte;
        } else {
            text += QString::asprintf("\\%03o", static_cast<unsigned char>(byte));
        }
    }
    return text + (bytes.size() > most ? "\"…" : "\"");
}

QString describeDifference(const QString& subject, const QString& standard,
                           const QByteArray& expected, const QByteArray& actual) {
    const auto firstMismatch =
        std::mismatch(expected.begin(), expected.end(), actual.begin(), actual.end());
    const QByteArray common(expected.begin(), firstMismatch.first - expected.begin());
    const qsizetype start = std::max(common.lastIndexOf('\n') + 1, common.size() - 30);
    return QString("%1 differs on line %2: it has %3, and %4 has %5")
        .arg(subject, QString::number(common.count('\n') + 1), quotedBytes(actual.mid(start), 60),
             standard, quotedBytes(expected.mid(start), 60));
}

} // namespace gccai
