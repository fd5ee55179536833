#pragma once

#include "core/tune/baseline.h"
#include "core/tune/examiner.h"
#include "core/tune/policy_text.h"
#include "core/tune/reading_cache.h"

namespace gccai {

enum class Rigour {
    Measure, ///< Only what the objective needs.
    Test,    ///< Also the tests and the workload.
    Verify   ///< Also the differential gate, on the whole policy and with nothing from a cache.
};

/// Builds the program under some choices, and reads what each function then costs. A variant that
/// does not build or behave is a reading with a fault; a failure is the job's own.
class Bench {
public:
    /// A diverging input is saved in `runDirectory`.
    Bench(const Baseline& baseline, const PolicyWriter& writer, const QString& runDirectory,
          JobContext& job);

    /// The first call. It also finds out how much a function's cost varies from run to run.
    Outcome<Reading> readBaseline();
    [[nodiscard]] qint64 noise() const { return noise_; }

    /// For any thread.
    Outcome<Reading> read(const Choices& choices, Rigour rigour);

    /// Of any other variant. For any thread.
    Outcome<Reading> read(const VariantSpec& spec, Rigour rigour);

    /// To be discarded by the caller.
    Outcome<BuiltVariant> build(const VariantSpec& spec);

    void forgetReadings() const { cache_.clear(); }

    VariantExaminer& examiner() { return examiner_; }
    [[nodiscard]] double compileSeconds() const { return compileSeconds_; }

private:
    Outcome<Reading> buildAndRead(const VariantSpec& spec, Rigour rigour);
    Outcome<Reading> readVariant(const BuiltVariant& variant, Rigour rigour);
    [[nodiscard]] Reading readCode(const BinaryFacts& facts) const;
    Outcome<QString> runWorkload(const BuiltVariant& variant, Reading& reading);
    Outcome<QString> compareWithRebuild(const VariantSpec& spec, const BuiltVariant& variant);

    const Baseline& baseline_;
    const PolicyWriter& writer_;
    JobContext& job_;
    QString divergenceFolder_;
    VariantExaminer examiner_;
    ReadingCache cache_;
    std::mutex stageMutex_;
    std::atomic<double> compileSeconds_;
    qint64 noise_ = 0;
};

} // namespace gccai
