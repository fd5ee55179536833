#pragma once

// What a view shows, as texts that claims can be about. Each comes from the job that the view runs.

#include "core/lessons/scene.h"

namespace gccai {

/// By the subject of a claim, such as "after tree-ccp1".
using Facts = QMap<QString, QString>;

/// Fails if the scene cannot be shown as it is written.
using FactFinder = std::function<Outcome<Facts>(const Scene&, const Program&, JobContext&)>;

Outcome<Facts> inspectFacts(const Scene& scene, const Program& program, JobContext& job);
Outcome<Facts> passesFacts(const Scene& scene, const Program& program, JobContext& job);
Outcome<Facts> labFacts(const Scene& scene, const Program& program, JobContext& job);
Outcome<Facts> repairFacts(const Scene& scene, const Program& program, JobContext& job);

/// What the program prints, built as the Lab builds it, with `flags` after its own.
Outcome<QString> outputOfBuild(const Program& program, const QStringList& flags, JobContext& job);

} // namespace gccai
