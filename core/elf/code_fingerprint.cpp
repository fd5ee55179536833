#include "core/elf/code_fingerprint.h"

#include <QCryptographicHash>

#include <capstone.h>
#include <elf.h>
#include <span>

namespace gccai {
namespace {

/// The instruction's bytes, or, if they hold an address, all that it says besides.
QByteArray withoutAddresses(const cs_insn& instruction, bool isBranch, quint64 functionSize,
                            const CodeImage& image) {
    const auto isAddress = [&image](qint64 value) {
        return quint64(value) >= image.firstAddress && quint64(value) <= image.lastAddress;
    };
    const cs_x86& details = instruction.detail->x86;
    QList<qint64> parts{instruction.id};
    bool holdsAddress = false;
    for (const cs_x86_op& operand : std::span(details.operands, details.op_count)) {
        if (operand.type == X86_OP_IMM) {
            const bool moves =
                isBranch ? quint64(operand.imm) >= functionSize : isAddress(operand.imm);
            parts << (moves ? 0 : operand.imm);
            holdsAddress = holdsAddress || moves;
        } else if (operand.type == X86_OP_MEM) {
            const bool moves = operand.mem.base == X86_REG_RIP || isAddress(operand.mem.disp);
            parts << operand.mem.base << operand.mem.index << operand.mem.scale
                  << (moves ? 0 : operand.mem.disp);
            holdsAddress = holdsAddress || moves;
        } else {
            parts << operand.reg;
        }
    }
    return holdsAddress
               ? QByteArray(reinterpret_cast<const char*>(parts.constData()),
                            parts.size() * qsizetype(sizeof(qint64)))
               : QByteArray(reinterpret_cast<const char*>(instruction.bytes), instruction.size);
}

} // namespace

CodeFingerprinter::CodeFingerprinter(const CodeImage& image) : image_(image) {
    if (image.machine == EM_X86_64 &&
        cs_open(CS_ARCH_X86, CS_MODE_64, &disassembler_) == CS_ERR_OK) {
        cs_option(disassembler_, CS_OPT_DETAIL, CS_OPT_ON);
    }
}

CodeFingerprinter::~CodeFingerprinter() {
    cs_close(&disassembler_);
}

QByteArray CodeFingerprinter::of(QByteArrayView code) const {
    if (disassembler_ == 0) {
        return QByteArray::number(code.size());
    }
    QCryptographicHash hash(QCryptographicHash::Sha1);
    cs_insn* instruction = cs_malloc(disassembler_);
    const auto* next = reinterpret_cast<const uint8_t*>(code.data());
    std::size_t left = code.size();
    uint64_t offset = 0;
    while (left > 0) {
        if (cs_disasm_iter(disassembler_, &next, &left, &offset, instruction)) {
            const bool isBranch = cs_insn_group(disassembler_, instruction, CS_GRP_BRANCH_RELATIVE);
            hash.addData(withoutAddresses(*instruction, isBranch, code.size(), image_));
        } else { // An instruction newer than the disassembler.
            hash.addData(QByteArrayView(next++, 1));
            --left;
            ++offset;
        }
    }
    cs_free(instruction, 1);
    return hash.result();
}

} // namespace gccai
