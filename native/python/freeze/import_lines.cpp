#include "native/python/freeze/import_lines.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace gccai::freeze {

QString absoluteModule(const QString& name, const QString& importerPath) {
    qsizetype dots = 0;
    while (dots < name.size() && name[dots] == '.') {
        ++dots;
    }
    if (dots == 0) {
        return name;
    }
    const QStringList path = importerPath.split('/');
    QStringList parts = path.mid(0, std::max<qsizetype>(path.size() - dots, 0));
    parts += name.mid(dots).split('.', Qt::SkipEmptyParts);
    return parts.join('.');
}

QList<ImportLine> importLinesOf(const QByteArray& source, const QString& path) {
    static const QRegularExpression statement(
        "(?:^|[:;])[ \\t]*+(?:from[ \\t]++(?<from>[.\\w]++)[ \\t]*+)?import\\b[ \\t]*+"
        "(?<names>\\([^)]*+\\)|(?:\\\\\\n|[^#;\\n])++)",
        QRegularExpression::MultilineOption | QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression noise("#[^\\n]*|[()\\\\]");
    static const QRegularExpression item("^([\\w.]+|\\*)( as \\w+)?$",
                                         QRegularExpression::UseUnicodePropertiesOption);
    const QString text = QString(QStringDecoder(QStringDecoder::Utf8)(source)).remove('\r');
    QList<ImportLine> imports;
    int line = 1;
    qsizetype counted = 0;
    for (auto matches = statement.globalMatch(text); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        line += QStringView(text).sliced(counted, match.capturedStart() - counted).count('\n');
        counted = match.capturedStart();
        const QString from = match.captured("from");
        for (const QString& part : match.captured("names").remove(noise).split(',')) {
            const QString name = item.match(part.simplified()).captured(1);
            const QString module = from.isEmpty() ? name : absoluteModule(from, path);
            if (!name.isEmpty() && !module.isEmpty()) {
                imports.append({module, from.isEmpty() ? QString() : name, line});
            }
        }
    }
    return imports;
}

} // namespace gccai::freeze
