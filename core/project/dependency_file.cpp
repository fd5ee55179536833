#include "core/project/dependency_file.h"

#include <QDir>
#include <QRegularExpression>

namespace gccai {

QStringList parseDependencyRule(const QByteArray& rule, const QString& directory) {
    // GCC writes a blank as "\ ", doubling the backslashes before it, '#' as "\#", '$' as "$$".
    static const QRegularExpression word(R"((?:\\[ \t]|[^ \t\n])+)");
    static const QRegularExpression escapedBlank(R"((\\*)\1\\([ \t]))");
    const QString text = QFile::decodeName(rule).replace(" \\\n", " ");
    const QString prerequisites = text.mid(text.indexOf(": ") + 1);
    const QDir base(directory);
    QStringList paths;
    for (const QRegularExpressionMatch& match : word.globalMatch(prerequisites)) {
        QString path = match.captured();
        if (path.contains('\\')) {
            path.replace(escapedBlank, R"(\1\2)").replace("\\#", "#");
        }
        paths.append(base.absoluteFilePath(path.replace("$$", "$")));
    }
    return paths;
}

} // namespace gccai
