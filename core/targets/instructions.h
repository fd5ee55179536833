#pragma once

#include <QString>

#include <vector>

namespace gccai {

struct Instruction {
    quint64 address = 0;
    QByteArray bytes;
    QString mnemonic;
    QString operands;
};

/// x86 is in Intel's syntax. What is no instruction comes back as data.
std::vector<Instruction> decodeInstructions(const QByteArray& code, quint64 address, bool isArm64);

} // namespace gccai
