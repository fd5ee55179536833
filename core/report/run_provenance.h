#pragma once

#include "core/files/json_fwd.h"
#include "core/report/report.h"
#include "core/toolchain/compiler.h"
#include "core/workspace/run.h"

#include <QSet>

namespace gccai {

/// What a run of any kind recorded of its own making.
struct RunProvenance {
    RunInfo run;
    std::shared_ptr<const Json> request;
    QSet<QString> events;
    std::vector<Compiler> compilers;
    QStringList compilerNames; ///< From a run that records no more of them than that.
    QMap<QString, QString> sourceDigests;
};

/// Reads the whole run, so damage anywhere in it is refused by its file and line.
Outcome<RunProvenance> readProvenance(const QString& run);

/// The last section: the command, the commit, the compilers and the digests.
void addProvenance(Report& report, const RunProvenance& provenance);

} // namespace gccai
