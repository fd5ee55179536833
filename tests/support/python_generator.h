#pragma once

#include <QString>

namespace gccai::test {

/// A Python 3.11 program in the subset that we compile. It reads nothing, ends quickly and prints
/// the same on every run; now and then it ends with an exception or a status of its own.
/// A seed gives the same program on every machine.
QString generatePythonProgram(quint32 seed);

} // namespace gccai::test
