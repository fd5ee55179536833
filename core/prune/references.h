#pragma once

#include "core/jobs/job_context.h"
#include "core/workspace/workspace.h"

#include <QFileInfo>
#include <QSet>

namespace gccai {

/// What a workspace's runs and undo records refer to. All that is stored for them is named by a
/// digest, so any digest in any record counts, whatever the record's kind.
struct StoreReferences {
    QSet<QString> digests;
    QStringList doubts; ///< Why a record could not be read, a sentence each.

    [[nodiscard]] bool mayNeed(const QString& digest) const {
        return !doubts.isEmpty() || digests.contains(digest);
    }
};

Outcome<StoreReferences> findStoreReferences(const Workspace& workspace, const JobContext& job);

/// Hidden ones and broken links too. Nothing if `folder` is itself a link.
QFileInfoList entriesWithin(const QString& folder);

/// Whether it is the folder of a run whose job was killed before it wrote anything.
bool isEmptyRun(const QFileInfo& run);

} // namespace gccai
