#pragma once

// Finds the pass that turns a passing program into a failing one, and the function that it does so
// in. All allowed passes are switched off, and then let in again in GCC's order: a binary search
// finds the first one with which the program fails, and another finds the function. A later pass
// may do the same harm once that one is off, so the search repeats until the program passes.

#include "core/variants/variant_builder.h"
#include "core/workspace/run.h"

namespace gccai {

inline constexpr auto bisectRunKind = "bisect";

struct BisectRequest {
    BuildRecipe recipe;

    /// With `{binary}`. Empty: the program itself must exit and print as it does at -O0.
    QString testCommand;
    double timeLimitSeconds = 600; ///< For the -O0 build. Others get 20 times what that one took.

    [[nodiscard]] QString commandLine() const;
};

struct Culprit {
    QString pass;
    QString symbol; ///< Empty for a pass that works on the whole program.
};

struct BisectResult {
    std::vector<Culprit> culprits; ///< Empty if no allowed pass turns it.
    bool isCured = false;          ///< The test passes with `policy`.
    QString policy;                ///< Switches the culprits off.
    QStringList
        curingSwitches; ///< Passes that only a flag switches off, and whose flag alone cures it.
    QString symptom;    ///< How the test fails with the program's own flags.
    int passCount = 0;  ///< Of allowed passes.
    int builds = 0;

    [[nodiscard]] QString summary() const;

    /// The symptom, and then the summary.
    [[nodiscard]] QString report() const { return "Optimised, " + symptom + ".\n" + summary(); }
};

/// Fails unless the test passes at -O0 and fails with the program's own flags.
Outcome<BisectResult> runBisect(const BisectRequest& request, JobContext& job);
Outcome<BisectResult> loadBisect(const QString& run);

Json bisectAsJson(const BisectResult& result);
QByteArray runLine(const BisectResult& result);

} // namespace gccai
