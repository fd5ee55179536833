#include "core/lab/analysis.h"
#include "core/stats/paired.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

/// Times with a long tail to the right, on a machine that slows down by `drift` over 30 cycles.
class Simulation {
public:
    Simulation(const std::vector<double>& percentEffects, int seed, double drift)
        : effects(percentEffects), engine_(seed), drift_(drift) {
        for (std::size_t index = 0; index < effects.size(); ++index) {
            experiment.plan.request.candidates.push_back({.name = QString::number(index)});
            experiment.apply(BuildRecord{.variant = QString::number(index)});
        }
    }

    void sample(Phase phase, int cycles, const QStringList& only = {}) {
        QStringList lanes{controlName, controlCopyName};
        for (const Candidate& candidate : experiment.request().candidates) {
            lanes += only.isEmpty() || only.contains(candidate.name) ? QStringList{candidate.name}
                                                                     : QStringList();
        }
        for (int cycle = 0; cycle < cycles; ++cycle) {
            for (const std::size_t lane : shuffledOrder(lanes.size(), engine_())) {
                const QString name = lanes[static_cast<qsizetype>(lane)];
                const double effect = lane < 2 ? 0 : effects[name.toUInt()];
                const double noise =
                    -0.04 * std::log(static_cast<double>(engine_() % 1000000 + 1) / 1e6);
                slowness_ += drift_ / 30 / static_cast<double>(lanes.size());
                experiment.apply(Sample{.variant = name,
                                        .phase = phase,
                                        .cycle = cycle,
                                        .value = slowness_ * (1 + effect / 100) * (1 + noise)});
            }
        }
        experiment.apply(PhaseEnd{phase});
    }

    Analysis conduct(int runs) {
        experiment.plan.request.runs = runs;
        sample(Phase::Screen, runs);
        if (const QStringList suspects = suspectsOf(experiment); !suspects.isEmpty()) {
            sample(Phase::Confirm, 30, suspects);
        }
        return analyse(experiment, Effort::Full);
    }

    std::vector<double> effects;
    Experiment experiment;

private:
    std::mt19937_64 engine_;
    double drift_;
    double slowness_ = 1;
};

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void knowsTextbookValues() {
        QCOMPARE(median({9, 1, 5, 3}), 4.0);
        QVERIFY(std::abs(normalQuantile(0.025) - 1.959964) < 1e-5);
        QCOMPARE(pairsNeeded(0.001), 10); // 2^-10 is the first power below a thousandth.
        // Of three values, a resample's median is the lowest with probability 7/27.
        const MedianBootstrap bootstrap({1, 2, 3}, 20000, 1);
        QCOMPARE(bootstrap.interval(0.24).low, 1.0);
        QCOMPARE(bootstrap.interval(0.28).low, 2.0);
    }

    void intervalsCoverTheTruthOnSkewedAndDriftingData_data() {
        QTest::addColumn<double>("drift");
        QTest::addColumn<double>("effect");
        QTest::newRow("skewed") << 0.0 << 0.0;
        QTest::newRow("skewed and drifting") << 0.5 << 0.0;
        QTest::newRow("with an effect") << 0.5 << -5.0;
    }

    void intervalsCoverTheTruthOnSkewedAndDriftingData() {
        QFETCH(double, drift);
        QFETCH(double, effect);
        constexpr int experiments = 1000;
        int covered = 0;
        for (int seed = 0; seed < experiments; ++seed) {
            Simulation simulation({effect}, seed, drift);
            simulation.sample(Phase::Screen, 30);
            std::vector<double> deltas;
            for (const Pair& pair : simulation.experiment.pairs("0", Phase::Screen)) {
                deltas.push_back(pair.deltaPercent());
            }
            const Interval interval = MedianBootstrap(deltas, 1000, seed).interval(0.025);
            covered += interval.low <= effect && effect <= interval.high ? 1 : 0;
        }
        qInfo("95%% intervals cover the truth in %d of %d", covered, experiments);
        QVERIFY(covered >= 930 && covered <= 975);
    }

    void aShortScreenAwardsNoFalseWins() {
        int falseWins = 0;
        int falseSuspects = 0;
        for (int seed = 0; seed < 200; ++seed) {
            Simulation simulation({0, 0, 0, 0, 0}, seed, 0.5);
            const Analysis analysis = simulation.conduct(7);
            falseSuspects += simulation.experiment.endedPhases.contains(Phase::Confirm) ? 1 : 0;
            falseWins +=
                std::ranges::count(analysis.variants, Verdict::Improves, &Estimate::verdict) > 0
                    ? 1
                    : 0;
        }
        QVERIFY(falseSuspects > 40); // The screen alone would often be wrong.
        QVERIFY(falseWins <= 2);
    }

    void findsTheEffectThatItSaysItCouldSee() {
        std::vector<double> claims(20);
        for (int seed = 0; seed < 20; ++seed) {
            claims[seed] = Simulation({0}, seed, 0).conduct(30).sensitivity.value().detectable;
        }
        const auto timesFound = [](double effect) {
            int found = 0;
            for (int seed = 0; seed < 60; ++seed) {
                found += Simulation({-effect}, seed, 0).conduct(30).variants[0].verdict ==
                                 Verdict::Improves
                             ? 1
                             : 0;
            }
            return found;
        };
        QVERIFY(timesFound(median(claims)) >= 42);
        QVERIFY(timesFound(median(claims) / 3) <= 20);
    }

    void onlyFreshSamplesAwardAVerdict() {
        Simulation simulation({-30, 30}, 1, 0);
        simulation.sample(Phase::Screen, 7);
        QCOMPARE(analyse(simulation.experiment, Effort::Full).variants[0].verdict,
                 Verdict::Undecided);
        simulation.effects[0] = 0; // The screen's win was luck.
        simulation.sample(Phase::Confirm, 30);
        const Analysis analysis = analyse(simulation.experiment, Effort::Full);
        QCOMPARE(analysis.variants[0].verdict, Verdict::WithinNoise);
        QCOMPARE(analysis.variants[1].verdict, Verdict::Regresses);
    }

    void aSureChangeInsideTheMarginIsNoWin() {
        Simulation simulation({-30}, 1, 0);
        simulation.experiment.plan.request.marginPercent = 40;
        const Estimate estimate = simulation.conduct(30).variants[0];
        QVERIFY(estimate.high < 0);
        QCOMPARE(estimate.verdict, Verdict::WithinNoise);
    }
};

REGISTER_TEST(AnalysisTest)

} // namespace gccai::test

#include "analysis_test.moc"
