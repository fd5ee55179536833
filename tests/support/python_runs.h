#pragma once

#include "native/python/jobs/python_code.h"
#include "tests/support/sandbox.h"

namespace gccai::test {

inline constexpr auto testPython = "/usr/bin/python3";
inline constexpr auto pythonPrograms = GCC_AI_SOURCE_DIR "/tests/programs/python/";

/// A row for each program that every route takes, and for the generator's with those seeds, in the
/// column "path". The generated ones are written into the sandbox.
void addPythonRows(const Sandbox& sandbox, quint32 firstSeed, quint32 seedCount);

PythonCode translated(const QString& path, Route route = Route::Native, const QString& target = {});

// Each runs it in an empty folder, and gives what it printed and how it ended, or why it did not
// build.
QString behaviourInCPython(const QString& path);
QString behaviourByRoute(const QString& path, Route route, const QString& target = {});
QString behaviourAsC(const QString& path, const QString& compiler, const QStringList& flags);

/// Leaves it in the sandbox as `name`. The result is empty, or says why it did not build.
QString buildByRoute(const Sandbox& sandbox, const QString& name, const QString& path,
                     Route route = Route::Native, const QString& target = {});

/// Empty if they are the same. Otherwise the first line of each that differs.
QString firstDifference(const QString& expected, const QString& actual);

} // namespace gccai::test
