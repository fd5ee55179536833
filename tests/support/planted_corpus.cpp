#include "tests/support/planted_corpus.h"

#include "tests/support/random_text.h"

namespace gccai::test {

Corpus plantedCorpus(int workloads, int functionsInEach, const QStringList& actions,
                     const PlantedGain& gain) {
    RandomText random(7);
    Corpus corpus{.design = {.gccVersion = "12.2.0", .target = "x86_64", .actions = actions}};
    for (int number = 0; number < workloads; ++number) {
        const QString name = QString::asprintf("w%04d", number);
        CorpusWorkload workload{.id = name, .name = name, .design = corpus.design};
        for (const QString& action : actions) {
            workload.variants.push_back({.variant = action, .verdict = Verdict::WithinNoise});
        }
        for (int index = 0; index < functionsInEach; ++index) {
            const QString symbol = name + '_' + QString::number(index);
            CorpusFunction function{
                .record = {.symbol = symbol, .unit = name + ".c"}, .body = symbol, .cost = 200};
            std::ranges::generate(function.inputs, [&random] { return random.below(100); });
            std::copy_n(function.inputs.begin(), featureCount, function.record.features.begin());
            for (int action = 0; action < actions.size(); ++action) {
                function.gains.push_back(gain(function.record.features, action));
            }
            workload.functions.push_back(function);
        }
        corpus.workloads.push_back(workload);
    }
    return corpus;
}

} // namespace gccai::test
