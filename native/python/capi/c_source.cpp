#include "native/python/capi/c_source.h"

namespace gccai::python::capi {

void CSource::add(const QString& line) {
    constexpr int deepestIndentation = 16;
    level_ -= line.startsWith('}') ? 1 : 0;
    const bool isComment = line.startsWith("//");
    const bool isLabel = !isComment && line.endsWith(":;");
    const int indentation = line.isEmpty() ? 0 : level_ - (isLabel ? 1 : 0);
    addVerbatim(QByteArray(4 * std::clamp(indentation, 0, deepestIndentation), ' ') +
                line.toUtf8());
    level_ += !isComment && line.endsWith('{') ? 1 : 0;
}

void CSource::add(const CSource& other) {
    text_ += other.text_;
    origins_.insert(origins_.end(), other.origins_.begin(), other.origins_.end());
}

void CSource::addVerbatim(const QByteArray& line) {
    text_ += line + '\n';
    origins_.push_back(origin);
}

QString CNames::make(const QString& hint) {
    constexpr qsizetype longest = 60;
    QString stem;
    for (const QChar letter : hint.left(longest)) {
        const bool isPlain = letter.unicode() < 0x80 && letter.isLetterOrNumber();
        if (isPlain || letter == '_' || letter == '.') {
            stem += isPlain ? letter : '_';
        } else if (letter.unicode() >= 0x80) {
            stem += 'u' + QString::number(letter.unicode(), 16);
        }
    }
    QString name = stem;
    while (uses_.contains(name)) {
        name = stem + '_' + QString::number(++uses_[stem]);
    }
    uses_[name] = 1;
    return name;
}

} // namespace gccai::python::capi
