#include "core/targets/instructions.h"

#include <QScopeGuard>

#include <capstone.h>

namespace gccai {

std::vector<Instruction> decodeInstructions(const QByteArray& code, quint64 address, bool isArm64) {
    csh disassembler = 0;
    if (cs_open(isArm64 ? CS_ARCH_ARM64 : CS_ARCH_X86, isArm64 ? CS_MODE_ARM : CS_MODE_64,
                &disassembler) != CS_ERR_OK) {
        return {};
    }
    cs_option(disassembler, CS_OPT_SKIPDATA, CS_OPT_ON);
    cs_insn* decoded = cs_malloc(disassembler);
    const auto release = qScopeGuard([&] {
        cs_free(decoded, 1);
        cs_close(&disassembler);
    });
    const auto* next = reinterpret_cast<const std::uint8_t*>(code.constData());
    std::size_t left = code.size();
    std::uint64_t place = address;
    std::vector<Instruction> instructions;
    while (cs_disasm_iter(disassembler, &next, &left, &place, decoded)) {
        instructions.push_back(
            {decoded->address,
             QByteArray(reinterpret_cast<const char*>(decoded->bytes), decoded->size),
             decoded->mnemonic, decoded->op_str});
    }
    return instructions;
}

} // namespace gccai
