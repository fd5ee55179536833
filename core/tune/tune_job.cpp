#include "core/tune/tune_job.h"

#include "core/project/run_inputs.h"
#include "core/tune/conclusion.h"
#include "core/tune/search.h"
#include "core/tune/timing_stage.h"
#include "core/tune/tune_json.h"
#include "core/tune/tune_report.h"
#include "core/workspace/run_reader.h"
#include "core/workspace/run_writer.h"

#include <QStandardPaths>

namespace gccai {
namespace {

/// Of all instructions: a function that runs fewer is not tuned, and a rule must save more.
constexpr qint64 hotOneIn = 300;
constexpr qint64 worthARuleOneIn = 2000;

/// A long search would spend more on taking the opening's sets apart than they save it.
constexpr int longestGuidedSearch = 32;

/// One search, from its baseline to its decision.
class Tuner {
public:
    Tuner(const Baseline& baseline, EarlierPolicy earlier, TuneJournal& journal,
          const QString& runDirectory, const std::stop_token& wrapUp)
        : baseline_(baseline), request_(baseline.request), earlier_(std::move(earlier)),
          journal_(journal), writer_(baseline.map, request_.objective, earlier_.ownRules),
          bench_(baseline, writer_, runDirectory, journal.job()),
          ledger_(journal, writer_, runDirectory, wrapUp) {}

    Outcome<TuneDecision> tune() {
        journal_.job().report({.activity = "Measuring the baseline"});
        const Outcome<Reading> reading = bench_.readBaseline();
        const Outcome<SearchSpace> space = reading ? survey(*reading) : reading.problem();
        const Outcome<> referred = space ? measureReferences(*reading) : space.problem();
        const Outcome<Standing> start = referred ? startingPoint(*reading) : referred.problem();
        if (!start) {
            return start.problem();
        }
        PolicySearch search(*space, bench_, ledger_, *reading, *start);
        const Outcome<> searched = search.run(buildsForTiming(request_));
        const Outcome<Choices> found =
            searched ? dropWhatSlows(search.best(), writer_, bench_, ledger_) : searched.problem();
        Outcome<TuneDecision> decision =
            found ? conclude(*found, baseline_, bench_, ledger_, journal_.tuning())
                  : found.problem();
        if (decision) {
            decision->compileSeconds = bench_.compileSeconds();
        }
        if (decision && !decision->isAccepted && !earlier_.stale.empty()) {
            decision->reason +=
                ' ' + request_.earlierFile + " keeps its stale rules, which do nothing.";
        }
        return decision;
    }

private:
    Outcome<SearchSpace> survey(const Reading& reading) {
        const Outcome<std::vector<Knob>> knobs =
            knobsFor(request_.objective, baseline_.builder->compilers().front(),
                     baseline_.variant.gates.passes, journal_.job());
        if (!knobs) {
            return knobs.problem();
        }
        SearchSpace space{baseline_.map, request_.objective, *knobs, {}, 1,
                          request_.seed, request_.width};
        if (!request_.isForSize()) {
            space.leastGain =
                std::max({qint64{1}, reading.totals.cost() / worthARuleOneIn, 2 * bench_.noise()});
        }
        TuneBaseline record{.totals = reading.totals, .stale = earlier_.stale};
        for (FunctionId id = 0; id < baseline_.map.size(); ++id) {
            const FunctionOutline& outline = baseline_.map[id].outline;
            const qint64 cost = reading.functions[id].cost;
            if (isToBeTuned(outline, cost, reading.totals)) {
                space.tuned.insert(id);
            }
            record.functions.push_back({outline.symbol, outline.signature, outline.unit,
                                        outline.file, outline.line, cost,
                                        space.tuned.contains(id)});
        }
        if (std::ranges::none_of(reading.functions, &FunctionReading::cost)) {
            return failure(
                request_.isForSize()
                    ? "The program has no symbols, so its functions cannot be measured. "
                      "Build it without -s or strip."
                    : "The workload runs none of the program's functions, or the program "
                      "has no symbols.");
        }
        journal_.add(record);
        const Outcome<> planned = planOpening(reading, space);
        return planned ? Outcome(space) : planned.problem();
    }

    Outcome<> planOpening(const Reading& reading, SearchSpace& space) {
        const bool isShort = request_.builds > 0 && request_.builds <= longestGuidedSearch;
        const bool isAskedFor = !request_.model.isEmpty() || request_.usesFixedList;
        if (!request_.isForSize() || request_.model == noModel || !(isShort || isAskedFor)) {
            return Done{};
        }
        const Outcome<ModelFile> file = readRankingModel(request_.model);
        if (!file) {
            return file.problem();
        }
        const policy::Model& model = file->model;
        const QString version = baseline_.builder->compilers().front().version;
        const bool knowsGcc = version == QString::fromStdString(model.gccVersion);
        if (!knowsGcc) {
            journal_.note(QString("The model was trained on GCC %1, and this is GCC %2, so the "
                                  "search opens with its fixed list.")
                              .arg(QString::fromStdString(model.gccVersion), version));
        }
        for (const FunctionId id : space.tuned) {
            if (reading.functions[id].bytes > 0) {
                space.opening.add(id, model,
                                  knowsGcc && !request_.usesFixedList
                                      ? planTries(model, baseline_.map[id].inputs)
                                      : model.fixedList);
            }
        }
        return Done{};
    }

    [[nodiscard]] bool isToBeTuned(const FunctionOutline& function, qint64 cost,
                                   const Totals& totals) const {
        const bool isWanted =
            !earlier_.hasTunedRules() ||
            std::ranges::count(earlier_.stale, function.symbol, &StaleRule::function) > 0;
        return isWanted && function.isOptimised &&
               (request_.isForSize() || cost * hotOneIn >= totals.cost());
    }

    Outcome<> measureReferences(const Reading& baseline) {
        for (const QString& level : request_.referenceLevels()) {
            journal_.job().report({.activity = "Building at " + level});
            const bool isBaseline = level == levelIn(request_.recipe.program.flags);
            const Outcome<Reading> reading =
                isBaseline ? baseline
                           : bench_.read({.loadsPlugin = false, .flags = {level}}, Rigour::Test);
            if (!reading) {
                return reading.problem();
            }
            if (reading->fault.isEmpty()) {
                journal_.add(TuneReference{level, reading->totals});
            } else {
                journal_.note(QString("At %1 the program fails. %2").arg(level, reading->fault));
            }
        }
        return Done{};
    }

    /// The baseline, or the rules of an earlier policy that still hold.
    Outcome<Standing> startingPoint(const Reading& baseline) {
        if (earlier_.fresh.all().isEmpty() && earlier_.ownRules.isEmpty()) {
            return Standing{.reading = baseline};
        }
        const Outcome<Reading> reading = bench_.read(earlier_.fresh, Rigour::Test);
        if (!reading || !reading->fault.isEmpty()) {
            return reading ? failure(QString("Under %1 the program fails. %2")
                                         .arg(request_.earlierFile, reading->fault))
                           : reading.problem();
        }
        const Standing start{earlier_.fresh, *reading};
        ledger_.recordBest(start);
        return start;
    }

    const Baseline& baseline_;
    const TuneRequest& request_;
    EarlierPolicy earlier_;
    TuneJournal& journal_;
    PolicyWriter writer_;
    Bench bench_;
    Ledger ledger_;
};

Outcome<> checkProfiler(const TuneRequest& request) {
    if (request.isForSize() || !QStandardPaths::findExecutable("valgrind").isEmpty()) {
        return Done{};
    }
    return failure("Tuning for speed counts each function's instructions with Valgrind, which was "
                   "not found. On Debian: sudo apt install valgrind");
}

/// A run that names functions which it does not have is damaged.
bool isCoherent(const Tuning& tuning) {
    const auto functions = tuning.baseline ? std::ssize(tuning.baseline->functions) : 0;
    const auto isKnown = [functions](const TuneAttempt& attempt) {
        return attempt.function >= 0 && attempt.function < functions;
    };
    const bool needsBaseline = !tuning.references.empty() || !tuning.steps.empty() ||
                               !tuning.checkpoints.empty() || tuning.decision;
    return !tuning.plan.compilers.empty() && (tuning.baseline || !needsBaseline) &&
           std::ranges::all_of(tuning.steps, [&](const TuneStep& step) {
               return std::ranges::all_of(step.attempts, isKnown);
           });
}

} // namespace

Outcome<Tuning> runTune(const TuneRequest& request, JobContext& job,
                        const std::stop_token& wrapUp) {
    QElapsedTimer clock;
    clock.start();
    Outcome<> valid = request.check();
    valid = valid ? checkProfiler(request) : valid;
    const Outcome<Baseline> baseline = valid ? buildBaseline(request, job) : valid.problem();
    const Outcome<EarlierPolicy> earlier =
        baseline ? readEarlierPolicy(request.earlierPolicy, request.earlierFile, baseline->map)
                 : baseline.problem();
    if (!earlier) {
        return earlier.problem();
    }
    const Program& program = request.recipe.program;
    const RunInfo info{.schema = tuneSchema,
                       .kind = tuneRunKind,
                       .project = program.anchor(),
                       .command = baseline->request.commandLine(),
                       .git = readGitState(program.home())};
    const Outcome<std::unique_ptr<RunWriter>> run =
        RunWriter::begin(program.workspace(), info, baseline->request, job);
    if (!run) {
        return run.problem();
    }
    TuneJournal journal(job);
    journal.add(TunePlan{baseline->request, baseline->builder->compilers()});
    for (const QString& note : baseline->notes) {
        journal.note(note);
    }
    Outcome<TuneDecision> decision =
        Tuner(*baseline, *earlier, journal, (*run)->directory(), wrapUp).tune();
    if (decision) {
        decision->wallSeconds = static_cast<double>(clock.elapsed()) / 1000;
        journal.add(*decision);
    } else {
        journal.add(TuneNote{decision.problem().message});
    }
    const Outcome<RunInfo> finished =
        (*run)->finish(summariseTuning(journal.tuning()),
                       RunInputs{baseline->builder->compilers(), baseline->variant.sourceDigests});
    if (!decision || !finished) {
        return decision ? finished.problem() : decision.problem();
    }
    Tuning tuning = journal.tuning();
    tuning.run = *finished;
    return tuning;
}

Outcome<Tuning> loadTuning(const QString& run) {
    Tuning tuning;
    const Outcome<RunInfo> info = replayTuneRun(run, tuning);
    if (!info || !isCoherent(tuning)) {
        return info ? failure(run + " is damaged: some of its records are missing.")
                    : info.problem();
    }
    tuning.run = *info;
    return tuning;
}

} // namespace gccai
