// Phrases that the reports of several kinds of run share.
#pragma once

#include <QDateTime>
#include <QStringList>

namespace gccai {

struct BuildRecipe;
struct Program;
struct TrialOptions;

/// "2024-05-01 12:00:00 UTC".
QString describeMoment(const QDateTime& moment);

/// "the flags -O2 -g", or that there were none.
QString describeFlags(const Program& program);

/// How the program was built, as a sentence.
QString describeBuild(const BuildRecipe& recipe);

/// "the command …", or that the program itself was run.
QString describeWorkload(const QString& command);

/// What two programs are given, and what is compared, in a few sentences.
QString describeTrials(const TrialOptions& options);

} // namespace gccai
