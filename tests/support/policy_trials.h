#pragma once

#include "core/policy/policy_check.h"
#include "tests/support/random_text.h"
#include "tests/support/sandbox.h"

namespace gccai::test {

/// The test compiler's passes, when it is given these flags.
PassCatalog passCatalog(const QStringList& flags = {"-O2"});

/// Rules for a random share of the allowed passes, some of them with conditions; and at times the
/// shipped model.
QString randomPolicy(RandomText& random, const PassCatalog& passes);

/// Builds in `sandbox` with `arguments`, under the policy unless it is empty, and runs the result.
/// Gives its ending and output, or else the compiler's messages.
QString behaviourUnder(const QString& policy, const Sandbox& sandbox, const QStringList& arguments,
                       const QStringList& programArguments = {});

/// Runs the Csmith programs of these seeds under random policies. Gives each change in behaviour.
QStringList csmithChanges(int firstSeed, int count);

} // namespace gccai::test
