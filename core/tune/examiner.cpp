#include "core/tune/examiner.h"

#include "core/files/shell_words.h"
#include "core/files/wording.h"

namespace gccai {
namespace {

constexpr double slownessOfAHang = 20;
constexpr double slownessOfCachegrind = 50;
constexpr double leastPatience = 5;
constexpr int chancesToShowVariation = 3;

/// `usual` is 0 for the baseline itself.
std::chrono::milliseconds patienceFor(double usual, double limit) {
    const double seconds = usual > 0 ? leastPatience + slownessOfAHang * usual : limit;
    return timeLimitOf(std::min(seconds, limit));
}

QString lastWordsOf(const ProcessResult& result) {
    return QString::fromUtf8((result.errors.isEmpty() ? result.output : result.errors).right(500));
}

} // namespace

VariantExaminer::VariantExaminer(const TuneRequest& request, Stage stage, BuiltVariant baseline,
                                 JobContext& job)
    : request_(request), stage_(std::move(stage)), baseline_(std::move(baseline)), job_(job) {}

Outcome<> VariantExaminer::learnFromBaseline() {
    const bool namesBinary = hasWorkload() || request_.testCommand.contains("{binary}");
    if (namesBinary && !baseline_.isProgram && request_.recipe.command.isEmpty()) {
        return failure("There is no one program for {binary} to stand for. Choose one with --main, "
                       "or let the test command link {objects}.");
    }
    const Outcome<QString> tested = runTests(baseline_);
    if (!tested || !tested->isEmpty()) {
        return tested ? failure("The baseline fails before anything is changed. " + *tested)
                      : tested.problem();
    }
    if (!hasWorkload()) {
        return Done{};
    }
    const Outcome<Measurement> first = execute(baseline_, false);
    if (!first) {
        return first.problem();
    }
    if (!first->process.succeeded()) {
        return failure(QString("The baseline's workload %1. %2")
                           .arg(first->process.describeEnding(), lastWordsOf(first->process))
                           .trimmed());
    }
    expected_ = first->process;
    expectedOutput_ = ExpectedOutput(expected_->output);
    return Done{};
}

bool VariantExaminer::hasWorkload() const {
    return !request_.isForSize() || !request_.benchmarkCommand.isEmpty();
}

Outcome<VariantExaminer::Run> VariantExaminer::runWorkload(const BuiltVariant& variant,
                                                           bool countsInstructions) {
    Outcome<Measurement> measurement = execute(variant, countsInstructions);
    if (!measurement) {
        return measurement.problem();
    }
    const ProcessResult& result = measurement->process;
    if (!result.succeeded()) {
        return Run{.finding = QString("The workload %1.").arg(result.describeEnding())};
    }
    // The baseline may print times or addresses, and then only the rest can be compared.
    for (int chance = 0; chance < chancesToShowVariation && !expectedOutput_.matches(result.output);
         ++chance) {
        const Outcome<Measurement> again = execute(baseline_, countsInstructions);
        if (!again) {
            return again.problem();
        }
        expectedOutput_.allow(again->process.output);
    }
    if (!expectedOutput_.matches(result.output)) {
        return Run{.finding = describeDifference("The workload's output", "the baseline",
                                                 expected_->output, result.output) +
                              '.'};
    }
    return Run{.measurement = std::move(*measurement)};
}

Outcome<QString> VariantExaminer::runTests(const BuiltVariant& variant) {
    if (request_.testCommand.isEmpty()) {
        return QString();
    }
    const Outcome<QString> binary = stage_.present(variant.directory);
    if (!binary) {
        return binary.problem();
    }
    ProcessSpec spec = invocationOf(
        QString(request_.testCommand).replace("{objects}", joinWords(variant.files)), *binary);
    spec.directory = request_.recipe.command.isEmpty() ? request_.recipe.program.workingDirectory()
                                                       : stage_.link;
    spec.timeLimit = patienceFor(testSeconds_, request_.timeLimitSeconds);
    const Outcome<ProcessResult> result = job_.run(spec);
    if (!result) {
        return result.problem();
    }
    testSeconds_ = testSeconds_ > 0 ? testSeconds_ : inSeconds(result->wallTime);
    return result->succeeded() ? QString()
                               : QString("The test command %1. %2")
                                     .arg(result->describeEnding(), lastWordsOf(*result))
                                     .trimmed();
}

bool VariantExaminer::canCompare() const {
    return request_.differentialTrials > 0 &&
           (baseline_.isProgram || !request_.differentialCommand.isEmpty());
}

Outcome<QString> VariantExaminer::compareWithBaseline(const BuiltVariant& variant,
                                                      const QString& folder) {
    if (!canCompare()) {
        return QString();
    }
    TrialOptions options = request_.trialOptions();
    if (expected_) {
        options.timeLimitSeconds =
            std::max(options.timeLimitSeconds, 3 * inSeconds(expected_->wallTime));
    }
    const Outcome<Comparison> comparison =
        comparePrograms(stage_, baseline_.directory, variant.directory, options, folder, job_);
    if (!comparison) {
        return comparison.problem();
    }
    lastComparison_ = *comparison;
    return comparison->verdict == Comparison::Verdict::Diverge ? comparison->summary() : QString();
}

QStringList VariantExaminer::describeChecks() const {
    QStringList checks{request_.testCommand.isEmpty() ? "No tests were given."
                                                      : "It passes the test command."};
    if (hasWorkload()) {
        checks << (expectedOutput_.hasSteadyWords() && !expected_->output.isEmpty()
                       ? "The workload prints what the baseline prints."
                       : "The workload succeeds, but prints nothing that could be compared.");
    }
    if (lastComparison_) {
        checks << "Differential test: " + lastComparison_->summary() << lastComparison_->warnings();
    } else if (request_.testCommand.isEmpty() && !hasWorkload()) {
        checks = {"There was nothing to run, so its behaviour is untested: no test command, and no "
                  "differential trials of a program."};
    } else {
        checks << "There were no differential trials.";
    }
    return checks;
}

Outcome<Measurement> VariantExaminer::execute(const BuiltVariant& variant,
                                              bool countsInstructions) {
    const Outcome<QString> binary = stage_.present(variant.directory);
    if (!binary) {
        return binary.problem();
    }
    ProcessSpec spec = invocationOf(request_.benchmarkCommand, *binary);
    spec.directory = request_.recipe.program.workingDirectory();
    const double usual = expected_ ? inSeconds(expected_->wallTime) : 0;
    spec.timeLimit = patienceFor(usual * (countsInstructions ? slownessOfCachegrind : 1),
                                 request_.timeLimitSeconds);
    return countsInstructions ? measureUnderValgrind(spec, job_) : measure(spec, job_);
}

} // namespace gccai
