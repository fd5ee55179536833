#include "core/bisect/test_bench.h"

#include "core/files/wording.h"

namespace gccai {
namespace {

constexpr double slownessThatIsAHang = 20;
constexpr double leastPatienceSeconds = 2;

} // namespace

Outcome<> TestBench::learnFromUnoptimised() {
    job_.report({.done = builds_++, .activity = "Testing at -O0"});
    const Outcome<BuiltVariant> variant = builder_.build({.flags = {"-O0"}, .listsPasses = true});
    if (!variant) {
        return variant.problem();
    }
    passes_ = variant->gates.passes;
    for (int run = 0; run < 2; ++run) {
        const Outcome<ProcessResult> result = runTest(*variant);
        if (!result) {
            return result.problem();
        }
        if (!unoptimised_ && result->ending == ProcessResult::Ending::Exited) {
            unoptimised_ = *result;
        }
        if (const QString symptom = symptomOf(*result); !symptom.isEmpty()) {
            return failure(QString(run == 0 ? "The test fails at -O0 too: %1. %2"
                                            : "The test is unsteady: run again at -O0, %1. %2")
                               .arg(symptom, result->errors.right(500))
                               .trimmed());
        }
    }
    return Done{};
}

Outcome<BenchTrial> TestBench::tryPolicy(const QString& policy, const QString& purpose,
                                         const QStringList& flags) {
    const QString key = policy + flags.join(' ');
    if (trials_.contains(key)) {
        return trials_[key];
    }
    job_.report({.done = builds_++, .activity = purpose});
    const Outcome<BuiltVariant> variant = builder_.build(
        {.policy = policy, .policyName = "the trial policy", .flags = flags, .listsPasses = true});
    const Outcome<ProcessResult> result = variant ? runTest(*variant) : variant.problem();
    if (result.cancelled() || (variant && !result)) {
        return result.problem();
    }
    const BenchTrial trial =
        variant ? BenchTrial{symptomOf(*result), variant->gates}
                : BenchTrial{.symptom = "it does not build: " + variant.problem().message};
    if (variant) {
        QDir(variant->directory).removeRecursively();
    }
    job_.log(purpose + ": " + (trial.passed() ? "passes" : "fails"));
    return *trials_.insert(key, trial);
}

Outcome<ProcessResult> TestBench::runTest(const BuiltVariant& variant) {
    const Outcome<QString> binary = builder_.stage().present(variant.directory);
    if (!binary) {
        return binary.problem();
    }
    double limit = request_.timeLimitSeconds;
    if (unoptimised_) {
        limit = leastPatienceSeconds + slownessThatIsAHang * inSeconds(unoptimised_->wallTime);
    }
    ProcessSpec spec = invocationOf(request_.testCommand, *binary);
    spec.directory = request_.recipe.program.workingDirectory();
    spec.timeLimit = timeLimitOf(limit);
    return job_.run(spec);
}

QString TestBench::symptomOf(const ProcessResult& result) const {
    const bool comparesBehaviour = request_.testCommand.isEmpty() && unoptimised_;
    if (result.ending != ProcessResult::Ending::Exited ||
        result.code != (comparesBehaviour ? unoptimised_->code : 0)) {
        return "it " + result.describeEnding();
    }
    if (comparesBehaviour && result.output != unoptimised_->output) {
        return describeDifference("its output", "the -O0 build", unoptimised_->output,
                                  result.output);
    }
    return {};
}

} // namespace gccai
