// What training takes as a corpus grows.

#include "core/corpus/corpus_store.h"
#include "core/jobs/peak_memory.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/support/sandbox.h"

namespace gccai::test {

/// The rows are those of `./dev corpus`, repeated under other names until there are enough.
void benchmarkTraining() {
    JobContext job;
    const Corpus corpus = require(loadCorpus(qEnvironmentVariable("GCC_AI_CORPUS"), job));
    for (const int wanted : {30'000, 300'000}) {
        const Sandbox sandbox;
        int rows = 0;
        for (std::size_t copy = 0; rows < wanted; ++copy) {
            CorpusWorkload workload = corpus.workloads[copy % corpus.workloads.size()];
            workload.id += QString::number(copy);
            for (CorpusFunction& function : workload.functions) {
                function.cost = rows < wanted ? function.cost : 0;
                function.body = QString::number(function.cost > 0 ? ++rows : 0);
            }
            require(CorpusStore(sandbox.path("c")).keep(workload));
        }
        const ProcessResult result = require(runMeasuringMemory(
            {.program = builtProgram("gcc-ai"),
             .arguments = {"train", "--corpus", "c", "--model-out", "model", "--json"},
             .directory = sandbox.path()},
            job));
        printFigure(QString("training on %1 functions")
                        .arg(Json::parse(result.output).at("functions").get<int>()),
                    QString::asprintf("%.0f s, %.0f s of CPU, %lld MB", inSeconds(result.wallTime),
                                      inSeconds(result.cpuTime),
                                      result.peakMemoryBytes.value_or(0) / 1'000'000));
    }
}

} // namespace gccai::test
