#pragma once

#include "core/bisect/bisect_job.h"

namespace gccai {

struct BenchTrial {
    QString symptom; ///< Empty if the test passed.
    GateReport gates;

    [[nodiscard]] bool passed() const { return symptom.isEmpty(); }
};

/// Builds the program under one policy after another, and runs the test on each build.
class TestBench {
public:
    TestBench(const BisectRequest& request, VariantBuilder& builder, JobContext& job)
        : request_(request), builder_(builder), job_(job) {}

    /// First. Fails unless the test passes at -O0, twice.
    Outcome<> learnFromUnoptimised();

    /// A build that fails is a symptom too: a pass may crash GCC.
    Outcome<BenchTrial> tryPolicy(const QString& policy, const QString& purpose,
                                  const QStringList& flags = {});

    /// As the -O0 build listed them.
    [[nodiscard]] const std::vector<policy::PassInfo>& passes() const { return passes_; }
    [[nodiscard]] int builds() const { return builds_; }

private:
    Outcome<ProcessResult> runTest(const BuiltVariant& variant);
    [[nodiscard]] QString symptomOf(const ProcessResult& result) const;

    const BisectRequest& request_;
    VariantBuilder& builder_;
    JobContext& job_;
    std::optional<ProcessResult> unoptimised_;
    QMap<QString, BenchTrial> trials_; ///< By policy and flags.
    std::vector<policy::PassInfo> passes_;
    int builds_ = 0;
};

} // namespace gccai
