#pragma once

#include <QByteArray>
#include <QString>

#include <vector>

namespace gccai {

struct ImageSection {
    QString name;
    quint64 address = 0; ///< 0 if it is not loaded.
    QByteArray bytes;
    quint64 size = 0; ///< In memory.
    bool isCode = false;
};

struct ImageSymbol {
    QString name; ///< Unique: a second static function of one name gets "#2".
    QString section;
    quint64 address = 0;
    QByteArray bytes;
    quint64 size = 0;
    bool isCode = false;
};

/// A program taken apart. A file that is not ELF is one section, and stripped code is one function.
class ElfImage {
public:
    explicit ElfImage(QByteArray bytes);

    bool isX86 = false;
    std::vector<ImageSection> sections;
    std::vector<ImageSymbol> symbols; ///< By address.

    /// What is there, in words that stay the same when it moves: a symbol, or else a section.
    /// Empty if the address is outside the program.
    [[nodiscard]] QString describe(quint64 address) const;

    [[nodiscard]] const ImageSymbol* symbolAt(quint64 address) const;
};

} // namespace gccai
