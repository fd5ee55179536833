#pragma once

#include "core/project/program.h"

namespace gccai {

/// Another way to compile a program: what differs from the way that the user chose.
struct Configuration {
    QString name;       ///< Short, for a heading: "-O3", or "without tree-pre".
    QString compiler;   ///< Empty: the program's own.
    QStringList flags;  ///< They follow the program's own flags, and so win.
    QString policy;     ///< Its text.
    QString policyFile; ///< Where that text came from, if it is in a file.
    bool allowUnsafePasses = false;

    [[nodiscard]] Program appliedTo(Program program) const {
        program.compiler = compiler.isEmpty() ? program.compiler : compiler;
        program.flags += flags;
        return program;
    }

    bool operator==(const Configuration&) const = default;
};

} // namespace gccai
