#pragma once

#include "core/jobs/outcome.h"
#include "core/toolchain/diagnostic.h"

#include <QStringList>

namespace gccai {

/// A compiler's arguments, sorted by what they mean to us.
struct SortedFlags {
    QStringList kept;          ///< They decide what the code means, and how it is optimised.
    QStringList inputs;        ///< Arguments that are not options.
    QStringList keptAndInputs; ///< In their order, which matters to the linker.
    QStringList foreign;       ///< Left out, and worth telling: Clang's own, and C++ modules.
    QString language;          ///< The last `-x` before the last input.
};

/// Replaces each `@file` by its words, as GCC does.
Outcome<QStringList> expandResponseFiles(const QStringList& arguments, const QString& directory);

/// Leaves out every option that writes a file, stops early or changes how messages are printed.
SortedFlags sortFlags(const QStringList& arguments);

bool usesLto(const QStringList& flags);

/// To go before a unit's own flags. Only its first header can be precompiled, and GCC would use a
/// stale one.
inline QStringList flagsAgainstPrecompiledHeaders() {
    return {"-include", "/dev/null"};
}

/// Turns `-Werror` and its kin back into warnings. True if there were any.
bool demoteErrors(QStringList& flags);

/// Those of `flags` that GCC's errors name as unknown or badly valued.
QStringList rejectedFlags(const QStringList& flags, const std::vector<Diagnostic>& diagnostics);

} // namespace gccai
