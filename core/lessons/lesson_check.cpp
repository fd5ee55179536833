#include "core/lessons/lesson_check.h"

#include "core/files/scratch_folder.h"
#include "core/lessons/student_copy.h"

namespace gccai {
namespace {

Outcome<Facts> factsOf(const Scene& scene, const Program& program, const SelfccFactFinders& selfcc,
                       JobContext& job) {
    // In the order of `Scene::View`.
    const std::array<FactFinder, 6> finders{inspectFacts, passesFacts,   labFacts,
                                            repairFacts,  selfcc.native, selfcc.bootstrap};
    JobContext own = job.nested();
    return finders.at(static_cast<int>(scene.view))(scene, program, own);
}

/// The subjects that start as the unknown one does, or else how the others start.
QString subjectsLike(const QStringList& subject, const Facts& facts) {
    QStringList alike;
    QStringList starts{"output"};
    for (const QString& known : facts.keys()) {
        const QString start = known.section(' ', 0, 0);
        alike += start == subject.first() ? QStringList{known} : QStringList();
        starts << (start == known ? start : start + " …");
    }
    starts.removeDuplicates();
    return (alike.isEmpty() ? starts : alike).join(", ");
}

Outcome<QString> factAbout(const QStringList& subject, const Facts& facts, const Program& program,
                           JobContext& job) {
    if (const auto known = facts.find(subject.join(' ')); known != facts.end()) {
        return *known;
    }
    if (subject.first() == "output") {
        return outputOfBuild(program, subject.mid(1), job);
    }
    return failure(QString("This view has no \"%1\". It has: %2.")
                       .arg(subject.join(' '), subjectsLike(subject, facts)));
}

} // namespace

Outcome<std::vector<ClaimResult>> checkLesson(const Lesson& lesson, const SelfccFactFinders& selfcc,
                                              JobContext& job) {
    const ScratchFolder scratch;
    if (const Outcome<> made = scratch.check(); !made) {
        return made.problem();
    }
    const Outcome<QString> folder = copyLesson(lesson, scratch.path());
    if (!folder) {
        return folder.problem();
    }
    std::vector<ClaimResult> results;
    for (const LessonStep& step : lesson.steps) {
        job.report({.activity = lesson.name + ": " + step.title});
        const Program program = step.scene.program(*folder);
        const Outcome<Facts> facts = factsOf(step.scene, program, selfcc, job);
        if (facts) {
            for (const Claim& claim : step.claims) {
                const Outcome<QString> fact = factAbout(claim.subject, *facts, program, job);
                const bool holds = fact && claim.holdsFor(*fact);
                const QString found = fact ? *fact : fact.problem().message;
                results.push_back({claim.line, holds, holds ? QString() : found});
            }
        } else {
            results.push_back({{step.line, "## " + step.title}, false, facts.problem().message});
        }
        if (job.stopRequested()) {
            return cancellation();
        }
    }
    return results;
}

} // namespace gccai
