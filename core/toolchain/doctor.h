#pragma once

#include "core/toolchain/compiler.h"

#include <vector>

namespace gccai {

/// One thing that the workbench needs, and whether this machine has it.
struct Finding {
    QString subject;
    bool found = false;
    QString detail; ///< Where it is, or else what to install.
    bool optional = false;
};

struct CompilerReport {
    Compiler compiler;
    bool usable = false; ///< The plugin can run in it.
    std::vector<Finding> findings;
};

struct DoctorReport {
    std::vector<CompilerReport> compilers;
    std::vector<Finding> helpers;

    /// There is a usable compiler, and every helper that is not optional.
    [[nodiscard]] bool healthy() const;

    /// What to install to become healthy, a sentence for each thing.
    [[nodiscard]] QStringList advice() const;
};

/// Examines the named compiler, or, without a name, every C compiler on PATH.
Outcome<DoctorReport> runDoctor(const QString& compilerName, JobContext& job);

void to_json(Json& json, const DoctorReport& report);

} // namespace gccai
