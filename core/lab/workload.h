#pragma once

#include "core/lab/expected_output.h"
#include "core/lab/experiment.h"
#include "core/measure/measurement.h"

namespace gccai {

/// The control, its copy and the candidates, by name.
struct Contenders {
    Stage stage;
    QMap<QString, BuiltVariant> variants;
};

/// Runs the variants' workload, and holds each run to what the control did.
class Workload {
public:
    Workload(const Contenders& contenders, LabJournal& journal)
        : contenders_(contenders), journal_(journal) {}

    /// Runs the control to learn its output and its time. Fails if it cannot be run to its end.
    Outcome<> learnFromControl();

    /// Nothing if a candidate crashed, hung or printed something else; its fault is then recorded.
    Outcome<std::optional<Measurement>> run(const QString& variant);

    /// Records the peak memory of one more run.
    Outcome<> measureFootprint(const QString& variant);

private:
    Outcome<ProcessSpec> stageVariant(const QString& variant) const;
    Outcome<Measurement> execute(const QString& variant);
    [[nodiscard]] std::optional<Fault> faultIn(const QString& variant,
                                               const ProcessResult& result) const;
    void allowVariation(const QByteArray& controlOutput);

    const Contenders& contenders_;
    LabJournal& journal_;
    bool usesValgrind_ = false;
    std::optional<ProcessResult> expected_;
    ExpectedOutput expectedOutput_;
};

} // namespace gccai
