#pragma once

#include "native/jobs/native_build.h"

namespace gccai {

/// Reads what `selfcc --report` wrote, and disassembles the function in it.
Outcome<NativeBuild> readSelfccReport(const QByteArray& json);

} // namespace gccai
