#include "native/python/syntax/diagnostic.h"

#include <QList>

namespace gccai::python {

QString Diagnostic::spelled(const QString& kind) const {
    if (at.line == 0) {
        return QString("%1: %2: %3").arg(path, kind, message);
    }
    constexpr qsizetype context = 120; // Of a very long line, on each side of the caret.
    const QList<uint> characters = lineText.toUcs4();
    const qsizetype caret = std::min<qsizetype>(at.column - 1, characters.size());
    const qsizetype first = std::max<qsizetype>(0, caret - context);
    QString shown;
    QString margin;
    for (qsizetype index = first; index < std::min(characters.size(), caret + context); ++index) {
        const char32_t given = characters[index];
        const bool isControl = given != '\t' && QChar::category(given) == QChar::Other_Control;
        const char32_t character = isControl ? U'\ufffd' : given;
        shown += QString::fromUcs4(&character, 1);
        if (index < caret) {
            margin += character == '\t' ? '\t' : ' ';
        }
    }
    return QString("%1:%2:%3: %4: %5\n    %6\n    %7^")
        .arg(path, QString::number(at.line), QString::number(at.column), kind, message, shown,
             margin);
}

} // namespace gccai::python
