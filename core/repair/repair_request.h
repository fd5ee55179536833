#pragma once

#include "core/models/model.h"
#include "core/staging/program_trial.h"

namespace gccai {

inline constexpr auto repairRunKind = "repair";

enum class ModelUse { IfNeeded, Never, Always };

struct RepairRequest {
    Program program;
    QString focus; ///< With a project: the one file to repair.

    bool repairsWarnings = false;
    bool usesAnalyzer = true;
    bool optimizes = false;
    TestPlan tests;

    bool fixItsOnly = false;
    int candidates = 1; ///< How many acceptable ones the search is asked for.
    ModelUse modelUse = ModelUse::IfNeeded;
    ModelSettings model;
    int maxAttempts = 3; ///< Questions to the model, for each program.

    bool applies = false;
    bool commits = false;
    QString journal;

    /// Fails on what could only go wrong later. It runs and sends nothing.
    [[nodiscard]] Outcome<> check() const;

    /// What to know before starting; empty if nothing.
    [[nodiscard]] QString caution() const;

    [[nodiscard]] QString commandLine() const;
};

} // namespace gccai
