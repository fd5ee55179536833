#include "core/corpus/corpus_report.h"

#include "core/corpus/corpus_lines.h"
#include "core/corpus/corpus_store.h"
#include "core/files/wording.h"
#include "core/lab/lab_json.h"

namespace gccai {
namespace {

qsizetype measuredFunctionsOf(const CorpusWorkload& workload) {
    return std::ranges::count_if(workload.functions,
                                 [](const CorpusFunction& function) { return function.cost > 0; });
}

QString bestActionOf(const CorpusWorkload& workload) {
    const Estimate* best = nullptr;
    for (const Estimate& variant : workload.variants) {
        if (variant.verdict == Verdict::Improves && variant.variant != startName &&
            (best == nullptr || variant.median < best->median)) {
            best = &variant;
        }
    }
    return best == nullptr ? "none" : best->variant + QString::asprintf(" %+.2f%%", best->median);
}

} // namespace

QList<QStringList> workloadTable(const Corpus& corpus) {
    QList<QStringList> rows{{"Workload", "Units", "Functions", "Measured", "Best for the whole"}};
    for (const CorpusWorkload& workload : corpus.workloads) {
        rows.append({workload.name, QString::number(workload.unitFlags.size()),
                     QString::number(workload.functions.size()),
                     QString::number(measuredFunctionsOf(workload)),
                     workload.problem.isEmpty() ? bestActionOf(workload) : "failed"});
    }
    return rows;
}

QString describeCorpus(const Corpus& corpus) {
    qsizetype workloads = 0;
    qsizetype functions = 0;
    qsizetype measured = 0;
    for (const CorpusWorkload& workload : corpus.workloads) {
        workloads += workload.problem.isEmpty() ? 1 : 0;
        functions += std::ssize(workload.functions);
        measured += measuredFunctionsOf(workload);
    }
    const CorpusDesign& design = corpus.design;
    return QString("%1 with %2, under %3. GCC %4 for %5; %6 of %7.")
        .arg(counted(workloads, "workload"), counted(functions, "function"),
             counted(design.actions.size(), "action"), design.gccVersion, design.target,
             objectiveName(design.objective),
             design.isPerFunction ? counted(measured, "single function") : "whole programs");
}

QStringList troublesOf(const Corpus& corpus) {
    QStringList troubles;
    for (const CorpusWorkload& workload : corpus.workloads) {
        if (!workload.problem.isEmpty()) {
            troubles.append(workload.name + " was skipped. " + workload.problem.trimmed());
        }
        for (const Estimate& variant : workload.variants) {
            if (workload.outcomeOf(variant.variant) == nullptr) {
                troubles.append(QString("%1 has no result for %2. %3")
                                    .arg(workload.name, variant.variant, variant.detail.trimmed()));
            }
        }
    }
    return troubles;
}

QString describeMissing(const CorpusResult& result) {
    return "Slurm left no record of " + result.missing.join(", ") + ". Its logs are in " +
           result.corpus.folder + "/slurm. To build again measures only those.";
}

Json corpusAsJson(const CorpusResult& result) {
    Json json{{"schema", corpusSchema}, {"corpus", CorpusStore(result.corpus.folder).joinedFile()}};
    json.update(designAsJson(result.corpus.design));
    json.update({{"resumed", result.resumed}, {"missing", result.missing}});
    json["workloads"] = Json::array();
    for (const CorpusWorkload& workload : result.corpus.workloads) {
        json["workloads"].push_back({{"workload", workload.id},
                                     {"name", workload.name},
                                     {"problem", workload.problem},
                                     {"functions", workload.functions.size()},
                                     {"measured_functions", measuredFunctionsOf(workload)},
                                     {"variants", workload.variants}});
    }
    return json;
}

} // namespace gccai
