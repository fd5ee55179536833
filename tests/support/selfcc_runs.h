#pragma once

#include "core/targets/targets.h"
#include "tests/support/sandbox.h"

namespace gccai::test {

/// selfcc as this project built it, with its IR verified after every pass.
ProcessResult runSelfcc(const Sandbox& sandbox, const QStringList& arguments);

/// Builds with `compiler`, which may be "selfcc", and runs the program. Returns what it printed and
/// how it ended, or why it did not build.
QString behaviourWith(const QString& compiler, const Sandbox& sandbox, const QStringList& arguments,
                      std::chrono::seconds timeLimit = std::chrono::seconds(60));

/// Those that run in every test run.
QStringList usualTargets();
QString gccFor(const QString& target);

/// Each one's path, and the function to specialise.
QList<std::pair<QString, QString>> specialiserExamples();

/// A row for each C file of a folder of the repository, in the column "path".
void addFileRows(const QString& folder, const QString& except = {});

/// A row for each, in the column "target".
void addTargetRows(const QStringList& targets);

/// As `behaviourWith`, for a target that `TargetRunner` can run. `compiler` is "selfcc" or "gcc".
QString behaviourOn(const QString& target, const QString& compiler, const Sandbox& sandbox,
                    const QStringList& arguments);
ProcessResult runOn(const QString& target, const Sandbox& sandbox, const QString& program,
                    const QStringList& arguments = {}, const QByteArray& input = {});

/// A library for macOS, with the name `/usr/local/lib/libNAME.dylib`.
void buildDylib(const Sandbox& sandbox, const QString& target, const QString& source,
                const QString& name);

struct CsmithTally {
    int agreed = 0;
    QStringList disagreements;
};

/// At both of selfcc's levels against GCC. Programs that take GCC's build over a second are left
/// out.
CsmithTally compareOnCsmith(int firstSeed, int count);

} // namespace gccai::test
