#pragma once

#include "core/lab/lab_request.h"
#include "core/lessons/lesson_line.h"
#include "core/repair/repair_request.h"

namespace gccai {

/// What a step of a lesson shows: its `view` block. The window and the check of the claims both
/// make their requests from it.
struct Scene {
    enum class View { Inspect, Passes, Lab, Repair, Native, Bootstrap };

    View view = View::Inspect;
    QString file; ///< The name of one of the lesson's files.
    QStringList flags{"-O2"};
    QString function;
    int line = 0;
    bool showsDetails = false;

    QString pass;
    QString clone; ///< The symbol of the branch to follow, if not the function itself.
    QStringList againstFlags;

    std::vector<Candidate> candidates;
    Objective objective = Objective::Time;
    int runs = LabRequest().runs;

    bool repairsWarnings = false;
    bool runsProgram = false;
    QString expectedOutput; ///< The name of one of the lesson's files.

    bool specialises = false;

    QStringList seeds{"gcc"};
    bool embedsTime = false;
    bool usesMarkedSeed = false;

    /// As in `--mode`.
    [[nodiscard]] QString modeName() const;

    /// With the lesson's files in `folder`.
    [[nodiscard]] Program program(const QString& folder) const;

    /// The build that Passes sets beside this one, if any.
    [[nodiscard]] std::optional<Configuration> otherBuild() const;
    [[nodiscard]] LabRequest labRequest(const Program& program) const;
    [[nodiscard]] RepairRequest repairRequest(const Program& program) const;
};

/// Reads the `key: value` lines of the block that `fence` opens. They may name only these `files`.
Outcome<Scene> parseScene(const LessonLine& fence, const LessonLines& lines,
                          const QStringList& files);

} // namespace gccai
