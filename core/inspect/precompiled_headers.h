#pragma once

#include "core/jobs/job_context.h"
#include "core/project/unit.h"

#include <QHash>

namespace gccai {

/// GCC uses a precompiled header without checking that it is up to date, and `-MD` omits the
/// headers inside it. So one is used only if it is forced with `-include` and newer than all of
/// them; any other is bypassed.
class PrecompiledHeaders {
public:
    struct Use {
        QStringList leadingFlags;
        QStringList hiddenDependencies;
    };

    /// Any thread may call it.
    Use decide(const Unit& unit, JobContext& job);

private:
    std::mutex mutex_;
    QHash<QString, Use> decided_;
};

} // namespace gccai
