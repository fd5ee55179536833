#pragma once

// Stage 2 builds a compiler for each host and target. Each host's compiler that can run here then
// builds the targets again, and must give the same bytes.

#include "bootstrap/logged_command.h"

namespace gccai {

/// This machine's row comes first, with every host and target. Another host's has the targets, and
/// that host itself. Empty if they are all this machine.
std::vector<CrossCell> planGrid(const QStringList& hosts, const QStringList& targets);

/// The same cells, as they were before they ran.
std::vector<CrossCell> planGridAgain(const std::vector<CrossCell>& cells);

/// `onChange` hears of each cell as it starts and ends, on any thread.
void runGrid(const Chain& chain, const QStringList& sources, const BuildFolder& folder,
             const std::function<void(std::size_t, const CrossCell&)>& onChange);

} // namespace gccai
