#pragma once

#include "core/search/site.h"

namespace gccai {

struct RankedProposal : Proposal {
    /// Beyond `cost`, which now includes the result's oddness: how likely it is that the edit
    /// leaves the error there. It orders the compiles, and is forgotten once GCC has spoken.
    double doubt = 0;
};

/// All that could answer the site's error, with `fixIts` among them, the most promising first.
/// No two have the same result.
std::vector<RankedProposal> rankProposals(Site& site, const std::vector<ByteEdits>& fixIts,
                                          bool fixItsOnly);

/// In words: its reason, or else what it inserts, deletes or replaces.
QString describeProposal(const Proposal& proposal, const QByteArray& bytes);

} // namespace gccai
