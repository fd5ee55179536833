#include "core/lab/lab_job.h"

#include "core/lab/analysis.h"
#include "core/lab/lab_builds.h"
#include "core/lab/lab_json.h"
#include "core/lab/promotion.h"
#include "core/lab/sampling.h"
#include "core/workspace/run_reader.h"
#include "core/workspace/run_writer.h"

namespace gccai {
namespace {

Outcome<> conduct(VariantBuilder& builder, LabJournal& journal, const QString& runDirectory) {
    LabBuilds builds(builder, journal);
    Outcome<> measured = builds.buildAll();
    measured = measured ? sampleVariants(builds.contenders(), journal) : measured;
    journal.add(analyse(journal.experiment(), Effort::Full));
    const Outcome<Decision> decision =
        measured ? decidePromotion(builds, journal, runDirectory) : measured.problem();
    if (!decision) {
        return decision.problem();
    }
    journal.add(*decision);
    return Done{};
}

QString summaryOf(const Experiment& experiment) {
    const QString objective = experiment.request().metric();
    if (!experiment.decision) {
        return objective + ": no decision";
    }
    return objective + (experiment.decision->promoted ? ": promoted " + experiment.decision->winner
                                                      : ": nothing promoted");
}

} // namespace

Outcome<Experiment> runLab(const LabRequest& request, JobContext& job) {
    const Outcome<> valid = request.check();
    const Linking linking =
        request.objective == Objective::Size ? Linking::IfItHasMain : Linking::Required;
    const Outcome<std::unique_ptr<VariantBuilder>> builder =
        valid ? VariantBuilder::create(request.recipe, linking, job) : valid.problem();
    if (!builder) {
        return builder.problem();
    }
    const Program& program = request.recipe.program;
    const RunInfo info{.schema = labSchema,
                       .kind = labRunKind,
                       .project = program.anchor(),
                       .command = request.commandLine(),
                       .git = readGitState(program.home())};
    const Outcome<std::unique_ptr<RunWriter>> run =
        RunWriter::begin(program.workspace(), info, request, job);
    if (!run) {
        return run.problem();
    }
    LabJournal journal(job);
    journal.add(LabPlan{request, (*builder)->compilers()});
    for (const QString& note : (*builder)->notes() + QStringList{request.caution()}) {
        if (!note.isEmpty()) {
            journal.note(note);
        }
    }
    const Outcome<> conducted = conduct(**builder, journal, (*run)->directory());
    if (!conducted) {
        job.publish(LabEvent(LabNote{conducted.problem().message}));
    }
    const Outcome<RunInfo> finished = (*run)->finish(summaryOf(journal.experiment()));
    if (!conducted || !finished) {
        return conducted ? finished.problem() : conducted.problem();
    }
    Experiment experiment = journal.experiment();
    experiment.run = *finished;
    return experiment;
}

Outcome<Experiment> loadExperiment(const QString& run) {
    Experiment experiment;
    const Outcome<RunInfo> info = replayLabRun(run, experiment);
    if (!info) {
        return info.problem();
    }
    if (const Outcome<> valid = experiment.request().checkDesign(); !valid) {
        return failure(QString("%1 has no usable plan. %2").arg(run, valid.problem().message));
    }
    experiment.run = *info;
    const Analysis stored = std::exchange(experiment.analysis, analyse(experiment, Effort::Full));
    if (stored.isFinal && stored.variants != experiment.analysis.variants) {
        experiment.notes.append(
            "Analysing the samples again did not give the verdicts that were stored.");
    }
    return experiment;
}

} // namespace gccai
