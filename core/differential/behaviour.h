#pragma once

#include "core/differential/comparison.h"
#include "core/files/scratch_folder.h"

namespace gccai {

/// All that is compared of one run.
struct Behaviour {
    bool finished = true;
    QString ending;
    QByteArray output;
    QByteArray errors;
    QMap<QString, QString> files; ///< Digests, by relative path.
    QString complaint;            ///< Only to explain; it is not compared.

    /// In words, with this as the reference.
    [[nodiscard]] QString differenceFrom(const Behaviour& candidate) const;
    [[nodiscard]] QString digest() const;

    bool operator==(const Behaviour& other) const;
};

/// Runs programs under the same path, in the same folder, with the same input file.
class BehaviourProbe {
public:
    BehaviourProbe(Stage stage, TrialOptions options, JobContext& job)
        : stage_(std::move(stage)), options_(std::move(options)), job_(job) {}

    /// `patience` multiplies the time limit.
    Outcome<Behaviour> observe(const QString& program, const QByteArray& input,
                               double patience = 1);

private:
    Stage stage_;
    TrialOptions options_;
    JobContext& job_;
    ScratchFolder scratch_;
};

} // namespace gccai
