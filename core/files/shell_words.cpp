#include "core/files/shell_words.h"

#include <QRegularExpression>

#include <optional>

namespace gccai {
namespace {

bool backslashEscapes(QChar next, QChar openQuote, Quoting quoting) {
    if (quoting == Quoting::ResponseFile || openQuote.isNull()) {
        return true;
    }
    return openQuote == '"' && QStringView(u"\"\\$`\n").contains(next);
}

bool separatesWords(QChar character) {
    return QStringView(u" \t\n\r\f\v").contains(character);
}

} // namespace

Outcome<QStringList> splitWords(const QString& text, Quoting quoting) {
    QStringList words;
    QString word;
    bool inWord = false; // An empty pair of quotes is a word too.
    QChar openQuote;
    for (qsizetype index = 0; index < text.size(); ++index) {
        const QChar character = text[index];
        if (character == '\\' && index + 1 < text.size() &&
            backslashEscapes(text[index + 1], openQuote, quoting)) {
            const QChar escaped = text[++index];
            if (escaped != '\n' || quoting == Quoting::ResponseFile) {
                word += escaped;
                inWord = true;
            }
        } else if (!openQuote.isNull() && character == openQuote) {
            openQuote = QChar();
        } else if (openQuote.isNull() && (character == '"' || character == '\'')) {
            openQuote = character;
            inWord = true;
        } else if (!openQuote.isNull() || !separatesWords(character)) {
            word += character;
            inWord = true;
        } else if (std::exchange(inWord, false)) {
            words.append(std::exchange(word, {}));
        }
    }
    if (!openQuote.isNull()) {
        return failure(QString("a %1 quote is never closed").arg(openQuote));
    }
    if (inWord) {
        words.append(word);
    }
    return words;
}

QString joinWords(const QStringList& words) {
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_@%+=:,./-]+\z)");
    QStringList quoted;
    for (QString word : words) {
        quoted.append(plain.match(word).hasMatch() ? word
                                                   : '\'' + word.replace('\'', "'\\''") + '\'');
    }
    return quoted.join(' ');
}

void addOption(QStringList& words, const char* option, const QVariant& value,
               const QVariant& usual) {
    if (value != usual) {
        words << (value.typeId() == QMetaType::Bool ? QStringList{option}
                                                    : QStringList{option, value.toString()});
    }
}

} // namespace gccai
