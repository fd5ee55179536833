#pragma once

#include "core/lab/expected_output.h"
#include "core/measure/measurement.h"
#include "core/tune/tune_request.h"

namespace gccai {

/// Runs variants of a program, and holds them to what the baseline does. A finding is a sentence;
/// an empty one means that all was well. Only one thread may use it at a time.
class VariantExaminer {
public:
    struct Run {
        Measurement measurement;
        QString finding;
    };

    VariantExaminer(const TuneRequest& request, Stage stage, BuiltVariant baseline,
                    JobContext& job);

    /// Fails if the baseline does not pass its own tests, or its workload does not run.
    Outcome<> learnFromBaseline();

    [[nodiscard]] bool hasWorkload() const;
    Outcome<Run> runWorkload(const BuiltVariant& variant, bool countsInstructions);

    Outcome<QString> runTests(const BuiltVariant& variant);

    /// The differential gate. A diverging input is saved in `folder`.
    Outcome<QString> compareWithBaseline(const BuiltVariant& variant, const QString& folder);

    /// What a variant that passed all three has been through, a sentence each.
    [[nodiscard]] QStringList describeChecks() const;

private:
    [[nodiscard]] bool canCompare() const;
    Outcome<Measurement> execute(const BuiltVariant& variant, bool countsInstructions);

    const TuneRequest& request_;
    Stage stage_;
    BuiltVariant baseline_;
    JobContext& job_;

    std::optional<ProcessResult> expected_;
    ExpectedOutput expectedOutput_;
    double testSeconds_ = 0;
    std::optional<Comparison> lastComparison_;
};

} // namespace gccai
