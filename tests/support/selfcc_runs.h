#pragma once

#include "tests/support/sandbox.h"

namespace gccai::test {

/// selfcc as this project built it, with its IR verified after every pass.
ProcessResult runSelfcc(const Sandbox& sandbox, const QStringList& arguments);

/// Builds with `compiler`, which may be "selfcc", and runs the program. Returns what it printed and
/// how it ended, or why it did not build.
QString behaviourWith(const QString& compiler, const Sandbox& sandbox, const QStringList& arguments,
                      std::chrono::seconds timeLimit = std::chrono::seconds(60));

struct CsmithTally {
    int agreed = 0;
    QStringList disagreements;
};

/// At both of selfcc's levels against GCC. Programs that take GCC's build over a second are left
/// out.
CsmithTally compareOnCsmith(int firstSeed, int count);

} // namespace gccai::test
