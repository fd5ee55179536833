#pragma once

#include "native/jobs/native_build.h"

namespace gccai {

/// Compiles the program's C files with selfcc. If they do not link, it tries the function's file
/// alone, and then that file without linking; a note says why.
Outcome<NativeBuild> runNative(const NativeRequest& request, JobContext& job);

/// Whether it failed because the sources do not define the function that was asked for.
bool lacksTheFunction(const Outcome<NativeBuild>& build);

Outcome<> saveProgram(const NativeBuild& build, const QString& path);

struct NativeRun {
    QString output; ///< Then what it wrote as errors.
    QString ending; ///< A sentence.
    bool succeeded = false;
};

/// In a temporary folder, with no input, for at most ten seconds.
Outcome<NativeRun> runProgram(const NativeBuild& build, JobContext& job);

} // namespace gccai
