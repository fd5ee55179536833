#pragma once

#include <QStringList>

namespace gccai::test {

/// A C program of what Csmith seldom writes: counted loops over arrays that may overlap, more live
/// variables than there are registers, small structs and unions by value, and switches in loops.
QByteArray randomLoopProgram(int seed);

/// The seeds whose build by selfcc -O2 for that target does not print what GCC's does here.
QStringList loopProgramsThatDifferOn(const QString& target, int firstSeed, int count);

} // namespace gccai::test
