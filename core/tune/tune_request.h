#pragma once

#include "core/lab/lab_request.h"

namespace gccai {

inline constexpr auto tuneRunKind = "tune";

struct TuneRequest {
    BuildRecipe recipe;
    Objective objective = Objective::Size;

    int builds = 200;   ///< 0: as many as `seconds` allow.
    double seconds = 0; ///< 0: no limit.
    int width = 0;      ///< How many builds are made at once; 0 to fit the cores.
    quint32 seed = 1;

    QString model; ///< That opens a search for size: a file, `noModel`, or empty for our own.
    bool usesFixedList = false; ///< The model's best list for all functions, and not its trees.

    QString benchmarkCommand; ///< The workload. For speed, empty to run the program itself.
    QString judgeCommand;     ///< Another, on which the Lab judges speed.
    QString testCommand;
    double timeLimitSeconds = 600;
    int runs = 30;

    int differentialTrials = 50;
    QString differentialCommand;
    QStringList differentialInputs;

    QString earlierFile; ///< A policy to bring up to date.
    QString earlierPolicy;
    QString policyOut;

    [[nodiscard]] bool isForSize() const { return objective == Objective::Size; }

    /// The levels that a result is shown against. The first is used if the flags have none.
    [[nodiscard]] QStringList referenceLevels() const;

    /// The experiment that judges a result for speed, without its candidate.
    [[nodiscard]] LabRequest judgement() const;

    /// As `judgement`, with the differential gate: for the person to confirm a result in the Lab.
    [[nodiscard]] LabRequest confirmation() const;
    [[nodiscard]] TrialOptions trialOptions() const;

    /// Before anything is built.
    [[nodiscard]] Outcome<> check() const;
    [[nodiscard]] QString commandLine() const;
};

} // namespace gccai
