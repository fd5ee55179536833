#include "core/files/wording.h"

#include <algorithm>
#include <string_view>

namespace gccai {
namespace {

bool isUnseen(char32_t character) {
    const QChar::Category category = QChar::category(character);
    return category == QChar::Other_Control || category == QChar::Other_Format ||
           category == QChar::Separator_Line || category == QChar::Separator_Paragraph ||
           character == QChar::ObjectReplacementCharacter || QChar::isNonCharacter(character);
}

QString withUnseenSpelt(const QString& text, std::u32string_view kept) {
    QString shown;
    for (const char32_t character : text.toUcs4()) {
        const auto number = static_cast<unsigned>(character);
        if (!isUnseen(character) || kept.find(character) != std::u32string_view::npos) {
            shown += QStringView(QChar::fromUcs4(character)).toString();
        } else if (QChar::requiresSurrogates(character)) {
            shown += QString::asprintf("\\U%08x", number);
        } else {
            shown += QString::asprintf("\\u%04x", number);
        }
    }
    return shown;
}

} // namespace

QString printable(const QString& line) {
    return withUnseenSpelt(line, {});
}

QString printableLines(QStringList lines) {
    std::ranges::transform(lines, lines.begin(), printable);
    return lines.join('\n');
}

QString printableText(const QString& text) {
    return withUnseenSpelt(text, U"\n\t");
}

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

QByteArray unescapedBytes(QByteArrayView escaped) {
    static const QByteArray letters = "abefnrtv";
    QByteArray bytes;
    for (qsizetype place = 0; place < escaped.size(); ++place) {
        if (escaped[place] != '\\' || place + 1 == escaped.size()) {
            bytes += escaped[place];
            continue;
        }
        int octal = 0;
        int digits = 0;
        for (; digits < 3 && place + 1 < escaped.size() && (escaped[place + 1] & ~7) == '0';
             ++digits) {
            octal = octal * 8 + (escaped[++place] - '0');
        }
        if (digits > 0) {
            bytes += static_cast<char>(octal);
        } else {
            const qsizetype letter = letters.indexOf(escaped[++place]);
            bytes += letter < 0 ? escaped[place] : "\a\b\033\f\n\r\t\v"[letter];
        }
    }
    return bytes;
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
