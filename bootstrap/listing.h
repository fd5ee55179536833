#pragma once

#include <QString>

#include <vector>

namespace gccai {

class ElfImage;
struct ImageSymbol;

struct ListingLine {
    QString address;
    QString bytes;
    QString text;
    bool differs = false;

    /// It starts with "≠" if it differs.
    [[nodiscard]] QString spelled() const;
};

using Listing = std::vector<ListingLine>;

/// The text names what an address refers to, so code that has only moved reads the same.
Listing disassemble(const ElfImage& image, const ImageSymbol& function);

/// Sixteen bytes a line. The text has the characters.
Listing hexDump(const QByteArray& bytes, quint64 address);

} // namespace gccai
