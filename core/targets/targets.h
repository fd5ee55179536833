#pragma once

// The machines that selfcc compiles for. How they may be spelled is selfcc's to say.

#include "core/jobs/job_context.h"

namespace gccai {

inline constexpr auto usualWay = "release";

QStringList knownTargets();
QStringList knownWays();
QString machineTriple();

// These take a triple as `knownTargets` spells it.
bool isForArm64(const QString& triple);
bool isForWindows(const QString& triple);
bool isForMacOs(const QString& triple);
QString programSuffix(const QString& triple);

/// The one that was built beside this program.
QString ownSelfcc();

/// The triple as `knownTargets` spells it; this machine's if it is empty. It fails if selfcc does
/// not know the triple or the way, or they cannot go together.
Outcome<QString> resolveTarget(const QString& triple, const QString& way, JobContext& job);

} // namespace gccai
