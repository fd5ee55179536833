#include "native/python/freeze/distribution.h"

#include <QCryptographicHash>
#include <QStringDecoder>

namespace gccai::freeze {
namespace {

QStringList cellsOf(const QString& line) {
    QStringList cells{""};
    bool isQuoted = false;
    for (qsizetype index = 0; index < line.size(); ++index) {
        if (isQuoted && line.mid(index, 2) == "\"\"") {
            cells.last() += line[++index];
        } else if (line[index] == '"' && (isQuoted || cells.last().isEmpty())) {
            isQuoted = !isQuoted;
        } else if (line[index] == ',' && !isQuoted) {
            cells << QString();
        } else {
            cells.last() += line[index];
        }
    }
    return cells;
}

} // namespace

QStringList linesOf(const QByteArray& text) {
    return QString(QStringDecoder(QStringDecoder::Utf8)(text)).remove('\r').split('\n');
}

QMultiMap<QString, QString> parseHeaders(const QByteArray& text) {
    QMultiMap<QString, QString> headers;
    auto last = headers.end();
    for (const QString& line : linesOf(text)) {
        if (line.isEmpty() && !headers.isEmpty()) {
            break; // The description follows.
        }
        if (line.startsWith(' ') || line.startsWith('\t')) {
            if (last != headers.end()) {
                *last += ' ' + line.trimmed();
            }
        } else if (!line.isEmpty()) {
            last = headers.insert(line.section(':', 0, 0).trimmed().toLower(),
                                  line.section(':', 1).trimmed());
        }
    }
    return headers;
}

void Distribution::readMetadata(const QByteArray& text) {
    const QMultiMap<QString, QString> headers = parseHeaders(text);
    name = headers.value("name").trimmed();
    version = headers.value("version").trimmed();
    pythonConditions = headers.value("requires-python");
    requirements = headers.values("requires-dist");
    std::ranges::reverse(requirements); // The map gives the last one first.
}

QStringList parseEggRequirements(const QByteArray& text) {
    QStringList requirements;
    QStringList tests;
    for (const QString& wholeLine : linesOf(text)) {
        const QString line = wholeLine.trimmed();
        if (line.startsWith('[')) {
            const QString section = line.mid(1).chopped(line.endsWith(']') ? 1 : 0);
            const QString extra = section.section(':', 0, 0);
            const QString marker = section.section(':', 1);
            tests = extra.isEmpty() ? QStringList() : QStringList{"extra == '" + extra + '\''};
            tests += marker.isEmpty() ? QStringList() : QStringList{'(' + marker + ')'};
        } else if (!line.isEmpty() && !line.startsWith('#')) {
            requirements << (tests.isEmpty() ? line : line + " ; " + tests.join(" and "));
        }
    }
    return requirements;
}

QList<RecordLine> parseRecord(const QByteArray& text) {
    QList<RecordLine> lines;
    for (const QString& line : linesOf(text)) {
        if (!line.trimmed().isEmpty()) {
            const QStringList cells = cellsOf(line);
            lines.append({cells[0], cells.value(1).trimmed(), cells.value(2).trimmed()});
        }
    }
    return lines;
}

QByteArray writeRecord(const QList<RecordLine>& lines) {
    QString text;
    for (const RecordLine& line : lines) {
        const bool needsQuotes = line.path.contains(',') || line.path.contains('"');
        text += needsQuotes ? '"' + QString(line.path).replace('"', "\"\"") + '"' : line.path;
        text += ',' + line.hash + ',' + line.size + '\n';
    }
    return text.toUtf8();
}

QString recordHash(const QByteArray& bytes, const QString& algorithm) {
    static const QMap<QString, QCryptographicHash::Algorithm> algorithms{
        {"sha256", QCryptographicHash::Sha256},       {"sha384", QCryptographicHash::Sha384},
        {"sha512", QCryptographicHash::Sha512},       {"sha3_256", QCryptographicHash::Sha3_256},
        {"sha3_384", QCryptographicHash::Sha3_384},   {"sha3_512", QCryptographicHash::Sha3_512},
        {"blake2b", QCryptographicHash::Blake2b_512}, {"blake2s", QCryptographicHash::Blake2s_256}};
    if (!algorithms.contains(algorithm)) {
        return {};
    }
    const QByteArray digest = QCryptographicHash::hash(bytes, algorithms[algorithm]);
    return algorithm + '=' +
           digest.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
}

} // namespace gccai::freeze
