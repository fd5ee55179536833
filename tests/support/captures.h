#pragma once

#include "core/passes/passes_job.h"
#include "tests/support/sandbox.h"

namespace gccai::test {

/// Follows `function` of `code`, as a file called `name`, through the test compiler.
Outcome<Timeline> captureCode(const QString& name, const QByteArray& code, const QString& function,
                              const QStringList& flags = {"-O2"},
                              const Configuration& configuration = {});

/// A pass that did not run ends the test run.
const Step& stepOf(const Journey& journey, const QString& pass);

/// The lines of a step's diff that start with `sign`, without it.
QString linesMarked(const Step& step, char sign);

/// A program that counts on signed overflow in `grows`, and so prints "wrong" at -O2.
QByteArray overflowingProgram();

/// A program that runs `onFailure` if, and only if, `ask` makes a tail call.
QByteArray programBrokenByATailCall(const QByteArray& onFailure);

} // namespace gccai::test
