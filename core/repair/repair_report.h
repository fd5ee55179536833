#pragma once

// Repairs in words and tables, the same for the window and the command line.

#include "core/repair/repair_journal.h"

namespace gccai {

/// For example "does not compile".
QString describeTrouble(Trouble trouble);

/// What is wrong, as GCC or the debugger put it. Some lines may be empty.
QStringList describeDiagnosis(const Diagnosis& diagnosis);

/// For example "GCC's fix-it and search", or a model's name.
QString describeOrigin(const RepairCandidate& candidate);

/// What the checks show and no more, such as "compiles; not tested".
QString describeEvidence(const RepairCandidate& candidate);

/// "passed", "caution", "failed" or "not run".
QString describeResult(RepairCheck::Result result);

/// A line for each edit, with paths from `root`.
QStringList describeSteps(const RepairCandidate& candidate, const QString& root);

/// For example "repair proposed", "applied" or "not repaired".
QString describeStatus(const RepairCase& repairCase);

/// Where the case stands, in a few sentences.
QString describeState(const RepairCase& repairCase);

/// All of one case, for a terminal.
QString describeCase(const RepairCase& repairCase, const QString& root);

/// For example "3 repaired, 1 not repaired, 8 sound".
QString summariseRepairs(const std::vector<RepairCase>& cases);

/// A heading, then a row for each program.
QList<QStringList> repairTable(const std::vector<RepairCase>& cases);

QByteArray repairsAsCsv(const std::vector<RepairCase>& cases);

struct RepairPatch {
    QByteArray text;
    QString folder; ///< Where `git apply` takes it.
    QStringList notes;
};

/// The best candidate of each case. Paths are from `preferredFolder` if all the files are in it.
RepairPatch patchOf(const std::vector<RepairCase>& cases, const QString& preferredFolder);

Json repairRunAsJson(const RepairRun& run, const RepairPatch& patch);

} // namespace gccai
