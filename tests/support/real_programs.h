#pragma once

#include "tests/support/sandbox.h"

namespace gccai::test {

/// An outside program that packaging/fetch-source has fetched, with work for it.
struct RealProgram {
    QString name;
    QStringList build; ///< Sources and options.
    QStringList work;
    QStringList undo; ///< Arguments that turn its output back into its input, if any do.
};

/// Those that build for every target.
std::vector<RealProgram> realPrograms();

RealProgram sqliteProgram();

/// All of them, and selfcc, whose work is to compile Lua.
std::vector<RealProgram> benchmarkedPrograms();

/// Those whose build by selfcc for that target does not print what GCC's build does here.
QStringList realProgramsThatDifferOn(const QString& target);

/// About 800 KB of C.
QByteArray realProgramInput();

} // namespace gccai::test
