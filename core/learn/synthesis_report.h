#pragma once

// Rules and refusals in words and tables, the same for the window and the command line.

#include "core/learn/synthesis.h"

namespace gccai {

/// A heading, then a row for each finding.
QList<QStringList> findingTable(const Synthesis& synthesis);
QString describeSynthesis(const Synthesis& synthesis);
Json synthesisAsJson(const Synthesis& synthesis);

} // namespace gccai
