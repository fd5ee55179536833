#include "native/jobs/residuals.h"

#include "core/files/shell_words.h"
#include "core/lab/lab_report.h"
#include "core/lab/ready_programs.h"
#include "native/jobs/native_job.h"

namespace gccai {
namespace {

// Specialising wins a lot or nothing, so fewer samples will do than the Lab's usual 30.
constexpr int screenRuns = 5;
constexpr int confirmationRuns = 15;

QString nameOfResidual(const QString& function, int number) {
    return function + '.' + QString::number(number);
}

} // namespace

QString ResidualRequest::commandLine(QStringList options) const {
    options << "--specialise" << staticArguments;
    addOption(options, "--residual", QString::number(number), QString("1"));
    addOption(options, "--benchmark-cmd", workload, QString());
    return native.commandLine(options);
}

Outcome<NativeBuild> buildResidual(const ResidualRequest& request, const NativeBuild& original,
                                   JobContext& job) {
    if (original.image.isEmpty()) {
        return failure("Only a program that links can be specialised.");
    }
    const QString& function = original.function.name;
    NativeRequest special = request.native;
    special.beside.clear();
    special.file = original.function.file;
    special.function = nameOfResidual(function, request.number);
    special.specialised = request.staticArguments == allArguments
                              ? function
                              : function + ':' + request.staticArguments;
    Outcome<NativeBuild> build = runNative(special, job);
    if (!build || build->function.name == special.function) {
        return build;
    }
    const int count = countResiduals(*build, function);
    const QStringList reasons = build->notes.filter('\'' + function + '\'');
    return failure(count == 0 && !reasons.isEmpty()
                       ? reasons.last()
                       : QString("%1 has no residual number %2, but %3 in all.")
                             .arg(function)
                             .arg(request.number)
                             .arg(count));
}

int countResiduals(const NativeBuild& build, const QString& function) {
    return static_cast<int>(
        std::ranges::count_if(build.functions, [&function](const NativeFunction& listed) {
            return listed.name.startsWith(function + '.');
        }));
}

QString whyNotTimed(const NativeBuild& build) {
    return build.target == machineTriple() && !build.isBare()
               ? QString()
               : "Only a program for this machine is timed: an emulator's times say little.";
}

Outcome<Experiment> timeResidual(const ResidualRequest& request, const NativeBuild& original,
                                 const NativeBuild& residual, JobContext& job) {
    const QString obstacle = whyNotTimed(residual);
    const Outcome<> possible =
        obstacle.isEmpty() ? checkCommand(request.workload, "--benchmark-cmd") : failure(obstacle);
    if (!possible) {
        return possible.problem();
    }
    const LabRequest lab{.recipe = {.program = request.native.program},
                         .candidates = {{Candidate::Kind::Flags, "residual"}},
                         .benchmarkCommand = request.workload,
                         .runs = screenRuns,
                         .confirmationRuns = confirmationRuns};
    return compareReadyPrograms(lab, original.image, residual.image, job);
}

QString describeGain(const Experiment& experiment) {
    const Estimate& estimate = experiment.analysis.variants.front();
    if (estimate.verdict != Verdict::Improves) {
        return QString("The residual program: %1. %2")
            .arg(describeVerdict(experiment, estimate),
                 estimate.pairs > 0 ? describeDelta(estimate) : estimate.detail);
    }
    const auto speed = [](double deltaPercent) { return 100 / (100 + deltaPercent); };
    return QString::asprintf("The residual program is %.1f times as fast [%.1f, %.1f].",
                             speed(estimate.median), speed(estimate.high), speed(estimate.low));
}

} // namespace gccai
