#pragma once

#include "core/git/text_diff.h"
#include "core/jobs/outcome.h"

namespace gccai {

/// Commits just these changes on top of HEAD, and returns the commit's id. All else that is staged
/// or modified, in the same files too, stays so. It fails if a change needs uncommitted lines.
/// It runs no hook, and does not sign.
Outcome<QString> commitChanges(const std::vector<FileChange>& changes, const QString& message);

/// Whether HEAD already has all these changes. It fails if they could not be committed.
Outcome<bool> isCommitted(const std::vector<FileChange>& changes);

} // namespace gccai
