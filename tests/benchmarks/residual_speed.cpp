// The specialiser's examples, beside the same programs as selfcc -O2 compiles them.

#include "core/stats/paired.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/support/selfcc_runs.h"

namespace gccai::test {

void benchmarkSpecialiser() {
    constexpr int pairs = 21;
    const Sandbox sandbox;
    for (const auto& [source, function] : specialiserExamples()) {
        runSelfcc(sandbox, {source, "-o", "0"});
        runSelfcc(sandbox, {source, "-o", "1", "--specialise", function});
        std::vector<double> ratios;
        for (int pair = 0; pair < pairs; ++pair) {
            std::array<ProcessResult, 2> runs;
            for (const std::size_t side : shuffledOrder(runs.size(), pair)) {
                runs[side] = sandbox.run(sandbox.path(QString::number(side)), {});
            }
            if (!runs[0].succeeded() || runs[0].output != runs[1].output) {
                qFatal("%s differs from its residual", qUtf8Printable(source));
            }
            ratios.push_back(inSeconds(runs[0].cpuTime) / inSeconds(runs[1].cpuTime));
        }
        printFigure("specialiser: " + source.section('/', -1),
                    describeRatios(ratios) + " times as fast");
    }
}

} // namespace gccai::test
