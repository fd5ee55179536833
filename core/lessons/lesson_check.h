#pragma once

#include "core/lessons/lesson.h"
#include "core/lessons/scene_facts.h"

namespace gccai {

struct ClaimResult {
    LessonLine line; ///< The claim; or a step's heading, if its view could not be set up.
    bool holds = false;
    QString found; ///< If it does not hold: what is there instead.
};

/// These two run above core, so the caller brings them.
struct SelfccFactFinders {
    FactFinder native;
    FactFinder bootstrap;
};

/// Runs each step's job on a temporary copy of the lesson's files, and judges its claims.
Outcome<std::vector<ClaimResult>> checkLesson(const Lesson& lesson, const SelfccFactFinders& selfcc,
                                              JobContext& job);

} // namespace gccai
