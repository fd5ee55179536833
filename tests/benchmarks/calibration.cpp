// How often the Lab, and hyperfine on the same binaries, find a gain that is or is not there.

#include "core/files/file_io.h"
#include "core/lab/lab_job.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/support/sandbox.h"

namespace gccai::test {
namespace {

constexpr int experiments = 100;
constexpr auto plantedGain = "-DPERCENT=95";

const QStringList noEffect{"-DUNUSED=1001", "-DUNUSED=1002", "-DUNUSED=1003", "-DUNUSED=1004",
                           "-DUNUSED=1005"};

struct Tally {
    const char* judge;
    int falseWins = 0;
    int gainsFound = 0;
};

LabRequest requestFor(const Sandbox& sandbox, const QStringList& flagSets, quint32 seed) {
    LabRequest request{
        .recipe = {.program = {.project = GCC_AI_SOURCE_DIR "/tests/programs/calibration.c",
                               .flags = {"-O2"},
                               .chosenWorkspace = sandbox.path("workspace")}},
        .seed = seed,
        .differentialTrials = 0};
    for (const QString& flags : flagSets) {
        request.candidates.push_back({.kind = Candidate::Kind::Flags, .name = flags});
    }
    return request;
}

bool improves(const Estimate& estimate) {
    return estimate.verdict == Verdict::Improves;
}

/// hyperfine gives no verdict, so it is read in the two usual ways.
void readHyperfine(const Json& results, Tally& byMean, Tally& byError) {
    const auto judge = [&](Tally& tally, const std::function<bool(double, double)>& wins) {
        QList<bool> won;
        for (const Json& variant : results) {
            const double ratio = results[0]["mean"].get<double>() / variant["mean"].get<double>();
            const auto spread = [](const Json& run) {
                return run["stddev"].get<double>() / run["mean"].get<double>();
            };
            won.append(wins(ratio, ratio * std::hypot(spread(results[0]), spread(variant))));
        }
        tally.gainsFound += won.takeLast() ? 1 : 0;
        tally.falseWins += won.contains(true) ? 1 : 0;
    };
    judge(byMean, [](double ratio, double /*error*/) { return 1 / ratio < 0.99; });
    judge(byError, [](double ratio, double error) { return ratio - error > 1; });
}

} // namespace

void benchmarkCalibration() {
    const Sandbox sandbox;
    JobContext job;
    const auto builder =
        require(VariantBuilder::create(requestFor(sandbox, {}, 0).recipe, Linking::Required, job));
    QStringList binaries{require(builder->build({})).files};
    for (const QString& flag : noEffect + QStringList{plantedGain}) {
        binaries += require(builder->build({.flags = {flag}})).files;
    }
    const auto load = require(
        job.startInteractive({.program = "sh", .arguments = {"-c", "while :; do :; done"}}));

    Tally lab{"the Lab"};
    Tally byMean{"hyperfine, mean 1% lower"};
    Tally byError{"hyperfine, faster beyond its ±"};
    for (int seed = 1; seed <= experiments; ++seed) {
        const Experiment idle = require(runLab(requestFor(sandbox, noEffect, seed), job));
        lab.falseWins += std::ranges::any_of(idle.analysis.variants, improves) ? 1 : 0;
        const Experiment planted =
            require(runLab(requestFor(sandbox, noEffect.mid(1) << plantedGain, seed), job));
        lab.gainsFound += improves(planted.analysis.variants.back()) ? 1 : 0;
        if (planted.builds[plantedGain].sha256 != sha256(require(readFile(binaries.last())))) {
            qFatal("hyperfine's binaries are not the Lab's");
        }
        sandbox.run("hyperfine",
                    QStringList{"-N", "--warmup=2", "--runs=30", "--export-json=times.json"} +
                        binaries);
        readHyperfine(require(parseJson(sandbox.read("times.json")))["results"], byMean, byError);
        std::fprintf(stderr, "\r%d experiments: %d false wins, %d gains found ", seed,
                     lab.falseWins, lab.gainsFound);
    }
    std::fputc('\n', stderr);
    for (const Tally& tally : {lab, byMean, byError}) {
        printFigure(QString("calibration: %1").arg(tally.judge),
                    QString("false win in %1 of %3; 5% gain found in %2 of %3")
                        .arg(tally.falseWins)
                        .arg(tally.gainsFound)
                        .arg(experiments));
    }
}

} // namespace gccai::test
