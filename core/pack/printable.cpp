#include "core/pack/printable.h"

namespace gccai::pack {

QString printable(const QString& line) {
    QString shown;
    for (const QChar letter : line) {
        const QChar::Category category = letter.category();
        const bool isUnseen = category == QChar::Other_Control || category == QChar::Other_Format ||
                              category == QChar::Separator_Line ||
                              category == QChar::Separator_Paragraph;
        shown += isUnseen ? QString::asprintf("\\u%04x", letter.unicode()) : QString(letter);
    }
    return shown;
}

QString printableLines(QStringList lines) {
    std::ranges::transform(lines, lines.begin(), printable);
    return lines.join('\n');
}

} // namespace gccai::pack
