#include "bootstrap/listing.h"

#include "bootstrap/elf_image.h"
#include "core/targets/instructions.h"

#include <QRegularExpression>

namespace gccai {
namespace {

QString withAddressesNamed(const Instruction& instruction, const ElfImage& image,
                           const ImageSymbol& function) {
    static const QRegularExpression relative(R"(rip ([+-]) (\w+))");
    static const QRegularExpression number(R"(0x[0-9a-f]+$)");
    QString operands = instruction.operands;
    const QString& mnemonic = instruction.mnemonic;
    if (const QRegularExpressionMatch match = relative.match(operands); match.hasMatch()) {
        const qint64 distance = match.captured(2).toLongLong(nullptr, 0);
        const QString name = image.describe(instruction.address + instruction.bytes.size() +
                                            (match.captured(1) == "-" ? -distance : distance));
        return name.isEmpty() ? operands : operands.replace(match.captured(), name);
    }
    if (const QRegularExpressionMatch match = number.match(operands);
        match.hasMatch() && (mnemonic.startsWith("j") || mnemonic.startsWith("call"))) {
        const quint64 target = match.captured().toULongLong(nullptr, 0);
        const QString name = target - function.address < function.size
                                 ? "+0x" + QString::number(target - function.address, 16)
                                 : image.describe(target);
        return name.isEmpty() ? operands : name;
    }
    return operands;
}

} // namespace

QString ListingLine::spelled() const {
    return QString("%1 %2  %3  %4")
        .arg(differs ? "≠" : " ", address, bytes.leftJustified(20), text);
}

Listing disassemble(const ElfImage& image, const ImageSymbol& function) {
    if (!image.isX86) {
        return hexDump(function.bytes, function.address);
    }
    Listing listing;
    for (const Instruction& instruction :
         decodeInstructions(function.bytes, function.address, false)) {
        listing.push_back(
            {QString::number(instruction.address, 16), instruction.bytes.toHex(),
             (instruction.mnemonic + ' ' + withAddressesNamed(instruction, image, function))
                 .trimmed()});
    }
    return listing;
}

Listing hexDump(const QByteArray& bytes, quint64 address) {
    Listing listing;
    for (qsizetype offset = 0; offset < bytes.size(); offset += 16) {
        QByteArray characters = bytes.mid(offset, 16);
        std::ranges::replace_if(
            characters, [](char byte) { return byte < ' ' || byte > '~'; }, '.');
        listing.push_back(
            {QString::number(address + offset, 16), bytes.mid(offset, 16).toHex(), characters});
    }
    return listing;
}

} // namespace gccai
