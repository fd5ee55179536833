#pragma once

// selfcc compiles the sources in native/python/launcher for each bundle.

#include "native/python/freeze/layout.h"
#include "native/python/freeze/runtime.h"

namespace gccai::freeze {

/// Writes the program's launcher under `root`. On Linux and macOS it also writes python/bin/python,
/// which stands in for the interpreter as `sys.executable`.
Outcome<> writeLaunchers(const QString& root, const Layout& layout, const Runtime& runtime,
                         const QString& script, const QString& scratch, const JobContext& job);

} // namespace gccai::freeze
