#pragma once

// Which files start a program. They are judged by their text, since they may not compile.

#include "core/project/unit.h"
#include "core/toolchain/diagnostic.h"

namespace gccai {

bool definesMain(const Unit& unit);

/// The units that define `main`, or a misspelling of it that no other program calls.
int countPrograms(const std::vector<Unit>& units);

/// An error at a definition of `Main`, `mian` or the like. The linker gives it no place.
Diagnostics misspeltMainIn(const QString& file, const QByteArray& bytes);

} // namespace gccai
