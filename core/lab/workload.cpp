#include "core/lab/workload.h"

#include "core/files/wording.h"
#include "core/jobs/peak_memory.h"

namespace gccai {
namespace {

constexpr double slownessThatIsAHang = 20;
constexpr double leastPatienceSeconds = 3;
constexpr int steadinessChecks = 4;

/// The size objective runs the program only to check it, so it does not wait long.
constexpr double checkingLimitSeconds = 10;

bool isControl(const QString& variant) {
    return variant == controlName || variant == controlCopyName;
}

/// A shell tells of its command's signal with a status of 128 plus the signal's number.
bool crashed(const ProcessResult& result, bool throughShell) {
    return result.ending == ProcessResult::Ending::Signalled ||
           (throughShell && result.code > 128 && result.code <= 128 + 31);
}

} // namespace

Outcome<> Workload::learnFromControl() {
    const LabRequest& request = journal_.request();
    if (request.objective == Objective::Instructions) {
        const Outcome<InstructionCounter> counter = findInstructionCounter(journal_.job());
        if (!counter) {
            return counter.problem();
        }
        usesValgrind_ = *counter == InstructionCounter::Valgrind;
        journal_.note(usesValgrind_ ? "Instructions are counted by Cachegrind."
                                    : "Instructions are counted by the processor.");
    }
    const Outcome<Measurement> first = execute(controlName);
    if (!first) {
        return first.problem();
    }
    const ProcessResult& result = first->process;
    const bool throughShell = !request.benchmarkCommand.isEmpty();
    const bool neverStarted = throughShell && !complaintOf(result).isEmpty();
    if (result.hitLimit() || crashed(result, throughShell) || neverStarted) {
        return failure(QString("The control's workload %1. %2")
                           .arg(result.describeEnding(), result.errors.right(500))
                           .trimmed());
    }
    if (result.code != 0) {
        journal_.note(QString("The control's workload %1; candidates must do the same.")
                          .arg(result.describeEnding()));
    }
    if (request.objective == Objective::Time && inSeconds(result.cpuTime) < 0.005) {
        journal_.note(
            "The workload takes under 5 ms, so its time is mostly that of starting a process.");
    }
    expected_ = result;
    expectedOutput_ = ExpectedOutput(result.output);
    return Done{};
}

Outcome<std::optional<Measurement>> Workload::run(const QString& variant) {
    Outcome<Measurement> measurement = execute(variant);
    if (!measurement) {
        return measurement.problem();
    }
    std::optional<Fault> fault = faultIn(variant, measurement->process);
    // The control may print times or addresses, and then only the rest can be compared.
    for (int check = 0; check < steadinessChecks && fault && fault->kind == Verdict::WrongOutput;
         ++check) {
        const Outcome<Measurement> control =
            isControl(variant) ? *measurement : execute(controlName);
        if (!control) {
            return control.problem();
        }
        allowVariation(control->process.output);
        fault = faultIn(variant, measurement->process);
    }
    if (!fault) {
        return std::optional(std::move(*measurement));
    }
    if (isControl(variant)) {
        return failure("The control itself is unsteady. In one run " + fault->detail + '.');
    }
    journal_.add(*fault);
    return std::optional<Measurement>();
}

Outcome<> Workload::measureFootprint(const QString& variant) {
    const Outcome<ProcessSpec> spec = stageVariant(variant);
    const Outcome<ProcessResult> result =
        spec ? runMeasuringMemory(*spec, journal_.job()) : spec.problem();
    if (!result) {
        return result.problem();
    }
    if (result->peakMemoryBytes) {
        journal_.add(Footprint{variant, *result->peakMemoryBytes});
    }
    return Done{};
}

Outcome<ProcessSpec> Workload::stageVariant(const QString& variant) const {
    const LabRequest& request = journal_.request();
    const Outcome<QString> binary =
        contenders_.stage.present(contenders_.variants.find(variant)->directory);
    if (!binary) {
        return binary.problem();
    }
    double limit = request.timeLimitSeconds;
    if (expected_ && !isControl(variant)) {
        limit = std::min(limit, leastPatienceSeconds +
                                    slownessThatIsAHang * inSeconds(expected_->wallTime));
    } else if (request.objective == Objective::Size && request.benchmarkCommand.isEmpty() &&
               !expected_) {
        limit = std::min(limit, checkingLimitSeconds);
    }
    ProcessSpec spec = invocationOf(request.benchmarkCommand, *binary);
    spec.directory = request.recipe.program.workingDirectory();
    spec.timeLimit = timeLimitOf(limit);
    return spec;
}

Outcome<Measurement> Workload::execute(const QString& variant) {
    const Outcome<ProcessSpec> spec = stageVariant(variant);
    if (!spec) {
        return spec.problem();
    }
    return usesValgrind_ ? measureUnderValgrind(*spec, journal_.job())
                         : measure(*spec, journal_.job());
}

std::optional<Fault> Workload::faultIn(const QString& variant, const ProcessResult& result) const {
    const QString ending = "it " + result.describeEnding();
    if (result.hitLimit()) {
        return Fault{variant, Verdict::Hung, ending};
    }
    if (crashed(result, !journal_.request().benchmarkCommand.isEmpty())) {
        return Fault{variant, Verdict::Crashed, ending};
    }
    if (result.code != expected_->code) {
        return Fault{variant, Verdict::WrongOutput,
                     ending + ", where the control " + expected_->describeEnding()};
    }
    if (!expectedOutput_.matches(result.output)) {
        return Fault{
            variant, Verdict::WrongOutput,
            describeDifference("its output", "the control", expected_->output, result.output)};
    }
    return std::nullopt;
}

void Workload::allowVariation(const QByteArray& controlOutput) {
    const bool wasSteady = expectedOutput_.isSteady();
    const bool hadSteadyWords = expectedOutput_.hasSteadyWords();
    expectedOutput_.allow(controlOutput);
    if (hadSteadyWords && !expectedOutput_.hasSteadyWords()) {
        journal_.add(LabNote{
            .text = "All of the control's output varies, so only exit statuses are compared.",
            .outputUnchecked = true});
    } else if (wasSteady && !expectedOutput_.isSteady()) {
        journal_.note(
            "Some words of the control's output vary from run to run; the others are compared.");
    }
}

} // namespace gccai
