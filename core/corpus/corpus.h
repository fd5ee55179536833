#pragma once

#include "core/ir/function_record.h"
#include "core/lab/lab_events.h"
#include "plugin/schema/model_inputs.h"

namespace gccai {

inline constexpr auto corpusSchema = "gcc-ai.corpus.v1";

/// The variant that has a design's `start` and nothing else.
inline constexpr auto startName = "start";

/// How workloads are measured. Only those of one design can be compared.
struct CorpusDesign {
    QString gccVersion;
    QString target;
    QStringList flags;
    Objective objective = Objective::Size;
    bool isPerFunction = true; ///< Otherwise each workload is measured whole, by the Lab.
    QString start;             ///< Settings that every action is added to.
    QStringList actions;       ///< Each is one or more settings, with spaces between them.
    int runs = 0;              ///< 0 if nothing is sampled.
    QString benchmarkCommand;

    bool operator==(const CorpusDesign&) const = default;

    /// The first that there is, as in "GCC 12.2.0, not 14.4.0"; empty if they are the same.
    [[nodiscard]] QString differenceFrom(const CorpusDesign& other) const;
};

struct CorpusFunction {
    FunctionRecord record;
    QString body;

    // The rest is measured per function. Code of one symbol counts in its first record only.
    qint64 cost = 0;
    qint64 startGain = 0;
    ModelInputs inputs{};
    std::vector<qint64> gains; ///< By action, over the start. Empty if it has no cost.

    /// The same for copies of a function, whatever their names and projects.
    [[nodiscard]] QString identity() const;
};

struct CorpusUnit {
    QString path;
    int functions = 0;
    FeatureValues totals{};
};

struct CorpusWorkload {
    QString id; ///< Its name, and a digest of its path.
    QString name;
    QString path;
    CorpusDesign design;
    QString problem; ///< Why it could not be measured. Then nothing below is known.

    QString host;                         ///< Where it was timed; empty if it was not.
    QMap<QString, QStringList> unitFlags; ///< By source.
    QMap<QString, QString> sourceDigests;
    std::vector<CorpusFunction> functions;
    std::vector<Estimate> variants;

    [[nodiscard]] std::vector<CorpusUnit> units() const;

    /// Null if the variant failed, so that its gains mean nothing.
    [[nodiscard]] const Estimate* outcomeOf(const QString& action) const;
};

struct Corpus {
    QString folder;
    CorpusDesign design;
    std::vector<CorpusWorkload> workloads; ///< In the order of their ids.
};

/// What a workload is called: its folder's name, or its file's.
QString workloadName(const Program& program);
QString workloadId(const Program& program);

} // namespace gccai
