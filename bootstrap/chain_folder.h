#pragma once

#include "bootstrap/chain.h"

namespace gccai {

/// Gives each stage its name and its files.
Lane newLane(const SeedIdentity& seed, int number);

/// Makes the chain's folder, and removes what an earlier chain left there. It refuses to replace
/// anything else, or anything that the new chain is built from.
Outcome<> claimFolder(const Chain& chain, const QString& source);

/// The folders of the chains that the window made, the newest first.
QStringList keptChainFolders();
QString newKeptChainFolder();

} // namespace gccai
