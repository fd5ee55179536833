#include "bootstrap/listing.h"

#include "bootstrap/elf_image.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include <capstone.h>

namespace gccai {
namespace {

QString withAddressesNamed(const cs_insn& instruction, const ElfImage& image,
                           const ImageSymbol& function) {
    static const QRegularExpression relative(R"(rip ([+-]) (\w+))");
    static const QRegularExpression number(R"(0x[0-9a-f]+$)");
    QString operands = instruction.op_str;
    const QByteArrayView mnemonic(static_cast<const char*>(instruction.mnemonic));
    if (const QRegularExpressionMatch match = relative.match(operands); match.hasMatch()) {
        const qint64 distance = match.captured(2).toLongLong(nullptr, 0);
        const QString name = image.describe(instruction.address + instruction.size +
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
    csh disassembler = 0;
    if (!image.isX86 || cs_open(CS_ARCH_X86, CS_MODE_64, &disassembler) != CS_ERR_OK) {
        return hexDump(function.bytes, function.address);
    }
    cs_option(disassembler, CS_OPT_SKIPDATA, CS_OPT_ON);
    cs_insn* instruction = cs_malloc(disassembler);
    const auto release = qScopeGuard([&] {
        cs_free(instruction, 1);
        cs_close(&disassembler);
    });
    const auto* next = reinterpret_cast<const std::uint8_t*>(function.bytes.constData());
    std::size_t left = function.bytes.size();
    std::uint64_t address = function.address;
    Listing listing;
    while (cs_disasm_iter(disassembler, &next, &left, &address, instruction)) {
        listing.push_back(
            {QString::number(instruction->address, 16),
             QByteArray(reinterpret_cast<const char*>(instruction->bytes), instruction->size)
                 .toHex(),
             (QString(instruction->mnemonic) + ' ' +
              withAddressesNamed(*instruction, image, function))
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
