#include "core/lab/sampling.h"

#include "core/files/file_io.h"
#include "core/lab/analysis.h"
#include "core/stats/paired.h"

#include <QDeadlineTimer>
#include <QFileInfo>

namespace gccai {
namespace {

constexpr int cyclesToShowExactness = 3;
constexpr double exactWithin = 1e-4;

/// Where a file's pages lie in memory changes a program's speed, and stays the same while the file
/// is cached. A fresh copy in each cycle turns that lasting bias into noise.
void copyAfresh(const QString& program) {
    const QString copy = program + ".fresh";
    if (const QFileInfo file(program);
        !file.isSymLink() && file.size() < 64 * mebibyte && QFile::copy(program, copy)) {
        std::rename(QFile::encodeName(copy), QFile::encodeName(program));
    }
}

class Sampler {
public:
    Sampler(const Contenders& contenders, LabJournal& journal)
        : contenders_(contenders), journal_(journal), request_(journal.request()),
          workload_(contenders, journal) {}

    Outcome<> run() {
        const QStringList all = contenders_.variants.keys();
        Outcome<> done = workload_.learnFromControl();
        if (!done && !done.cancelled() && request_.objective == Objective::Size &&
            request_.benchmarkCommand.isEmpty()) {
            journal_.note("The variants were not run. " + done.problem().message);
            return Done{};
        }
        done = done ? checkEach(all) : done;
        if (!done || request_.objective == Objective::Size) {
            return done;
        }
        done = runPhase(Phase::WarmUp, all,
                        request_.objective == Objective::Time ? request_.warmUpRuns : 0);
        const int screenRuns = std::max(request_.runs, cyclesToShowExactness);
        done = done ? runPhase(Phase::Screen, all, screenRuns) : done;
        if (!done || journal_.experiment().endedPhases.value(Phase::Screen).exact) {
            return done;
        }
        const QStringList suspects = suspectsOf(journal_.experiment());
        return suspects.isEmpty()
                   ? done
                   : runPhase(Phase::Confirm, suspects + QStringList{controlName, controlCopyName},
                              request_.plannedConfirmationRuns());
    }

private:
    Outcome<> checkEach(const QStringList& variants) {
        for (int index = 0; index < variants.size(); ++index) {
            journal_.job().report(
                {index, static_cast<int>(variants.size()), "Checking " + variants[index]});
            const Outcome<std::optional<Measurement>> first = workload_.run(variants[index]);
            if (!first) {
                return first.problem();
            }
            if (Outcome<> measured = *first ? workload_.measureFootprint(variants[index]) : Done{};
                !measured) {
                return measured;
            }
        }
        return Done{};
    }

    Outcome<> runPhase(Phase phase, QStringList lanes, int cycles) {
        static const QStringList activities{"Warming up", "Screening",
                                            "Confirming on fresh samples"};
        bool exact = false;
        for (int cycle = 0; cycle < cycles && !exact; ++cycle) {
            lanes.removeIf([this](const QString& lane) {
                return journal_.experiment().faults.contains(lane);
            });
            if (lanes.size() <= 2) {
                return Done{}; // Only the control and its copy are left.
            }
            journal_.job().report({cycle, cycles, activities[static_cast<int>(phase)]});
            if (Outcome<> sampled = runCycle(phase, lanes, cycle); !sampled) {
                return sampled;
            }
            exact = request_.objective == Objective::Instructions && phase == Phase::Screen &&
                    cycle + 1 == cyclesToShowExactness && countsRepeat(lanes);
            // Between cycles, so that it disturbs no sample.
            if (nextGlance_.hasExpired()) {
                journal_.add(analyse(journal_.experiment(), Effort::Glance));
                nextGlance_.setRemainingTime(400);
            }
        }
        journal_.add(PhaseEnd{phase, exact});
        return Done{};
    }

    Outcome<> runCycle(Phase phase, const QStringList& lanes, int cycle) {
        const quint64 seed = (quint64{request_.seed} << 32U) + (quint64(phase) << 24U) + cycle;
        int position = 0;
        for (const std::size_t index : shuffledOrder(lanes.size(), seed)) {
            const QString& lane = lanes[static_cast<qsizetype>(index)];
            copyAfresh(contenders_.variants.find(lane)->files.first());
            const Outcome<std::optional<Measurement>> measured = workload_.run(lane);
            if (!measured) {
                return measured.problem();
            }
            if (const std::optional<Measurement>& run = *measured) {
                Sample sample{.variant = lane,
                              .phase = phase,
                              .cycle = cycle,
                              .position = position++,
                              .cpuSeconds = inSeconds(run->process.cpuTime),
                              .wallSeconds = inSeconds(run->process.wallTime),
                              .counters = run->counters,
                              .joules = run->joules};
                sample.value = objectiveOf(sample);
                if (sample.value > 0) { // The kernel may have lent the counter to someone else.
                    journal_.add(sample);
                }
            }
        }
        return Done{};
    }

    [[nodiscard]] double objectiveOf(const Sample& sample) const {
        if (request_.objective == Objective::Instructions) {
            return static_cast<double>(sample.counters.value("instructions"));
        }
        return request_.usesWallTime ? sample.wallSeconds : sample.cpuSeconds;
    }

    [[nodiscard]] bool countsRepeat(const QStringList& lanes) const {
        return std::ranges::all_of(lanes, [this](const QString& lane) {
            const std::vector<Sample> samples = journal_.experiment().samples.value(lane);
            return samples.size() == cyclesToShowExactness &&
                   std::ranges::all_of(samples, [&](const Sample& sample) {
                       return std::abs(sample.value / samples.front().value - 1) < exactWithin;
                   });
        });
    }

    const Contenders& contenders_;
    LabJournal& journal_;
    const LabRequest& request_;
    Workload workload_;
    QDeadlineTimer nextGlance_{0};
};

} // namespace

Outcome<> sampleVariants(const Contenders& contenders, LabJournal& journal) {
    const LabRequest& request = journal.request();
    const bool hasCandidates =
        contenders.variants.size() > (request.objective == Objective::Size ? 1 : 2);
    const bool canRun =
        contenders.variants[controlName].isProgram || !request.benchmarkCommand.isEmpty();
    if (!hasCandidates || (!canRun && request.objective == Objective::Size)) {
        return Done{};
    }
    return Sampler(contenders, journal).run();
}

} // namespace gccai
