#include "core/corpus/corpus_request.h"

#include "core/files/shell_words.h"
#include "core/policy/policy_check.h"
#include "core/tune/settings.h"

namespace gccai {
namespace {

constexpr qsizetype mostActions = 500;

Outcome<> checkActions(const QStringList& passes, const QStringList& options) {
    for (const QString& option : options) {
        if (!option.startsWith('-')) {
            return failure(option + " is not an option. Name passes with --passes.");
        }
    }
    const QStringList actions = passes + options;
    for (const QString& action : actions) {
        const CheckedPolicy checked = checkPolicy(rulesFor(action), {}, false);
        if (!checked.errors.empty() || actions.count(action) > 1 || action == startName) {
            return failure(action + ": " +
                           (checked.errors.empty()
                                ? "it is named twice."
                                : QString::fromStdString(checked.errors.front().message)));
        }
    }
    return actions.size() <= mostActions ? Outcome<>(Done{})
                                         : failure("A corpus takes up to 500 actions.");
}

} // namespace

QStringList usualActions() {
    // Those of Tune's options that paid most, and the two that undo a part of the start.
    return {"-fno-expensive-optimizations",
            "-fno-thread-jumps",
            "-fschedule-insns -fsched-pressure",
            "-fno-tree-loop-optimize",
            "-fno-tree-coalesce-vars",
            "-fira-algorithm=priority",
            "-fno-tree-dominator-opts",
            "-fno-code-hoisting",
            "-fno-tree-tail-merge",
            "-fno-ivopts",
            "-fno-optimize-sibling-calls",
            "-fno-tree-forwprop",
            "-fno-tree-pre",
            "-fno-omit-frame-pointer",
            "-fno-tree-sink",
            "-fno-gcse",
            "-fno-forward-propagate",
            "-fno-if-conversion",
            "-ftree-slp-vectorize",
            "-fno-tree-pta",
            "-fira-region=all",
            "-fno-shrink-wrap",
            "-fno-tree-ter",
            "-fno-tree-reassoc",
            "-fno-tree-vrp",
            "--param=max-jump-thread-duplication-stmts=0",
            "-fcaller-saves",
            "-fmove-loop-invariants"};
}

CorpusDesign CorpusRequest::designFor(const Compiler& compiler) const {
    CorpusDesign design{.gccVersion = compiler.version,
                        .target = compiler.target,
                        .flags = workloads.empty() ? QStringList() : workloads.front().flags,
                        .objective = objective,
                        .isPerFunction = !usesLab(),
                        .actions = passes + options,
                        .benchmarkCommand = benchmarkCommand};
    design.runs = design.isPerFunction || design.objective == Objective::Size ? 0 : runs;
    if (design.actions.isEmpty()) {
        design.actions = usualActions();
        design.start = design.objective == Objective::Size ? constantSizeFlags : "";
    }
    return design;
}

LabRequest CorpusRequest::experimentOn(const Program& program) const {
    LabRequest experiment{.recipe = {.program = program},
                          .objective = objective,
                          .benchmarkCommand = benchmarkCommand,
                          .timeLimitSeconds = timeLimitSeconds,
                          .runs = runs,
                          .differentialTrials = 0};
    for (const QString& pass : passes) {
        experiment.candidates.push_back({.name = pass});
    }
    return experiment;
}

Outcome<> CorpusRequest::check() const {
    const CorpusDesign design = designFor({});
    if (out.isEmpty()) {
        return failure("Name the corpus's folder with --out.");
    }
    if (workloads.empty() && merged.isEmpty()) {
        return failure("Name each workload with --source FILE or --project PATH.");
    }
    if (shard < 1 || shard > shards || (shards > 1 && usesSlurm)) {
        return failure("A shard is I/N, with I from 1 to N. --slurm makes its own.");
    }
    if (design.isPerFunction && design.objective == Objective::Time) {
        return failure("Time is measured for whole programs, with --passes alone. For single "
                       "functions, use --objective instructions.");
    }
    if (Outcome<> named = checkActions(passes, options); !named) {
        return named;
    }
    return design.isPerFunction ? checkCommand(benchmarkCommand, "The benchmark command")
                                : experimentOn({}).check();
}

QString CorpusRequest::commandLine() const {
    const CorpusRequest usual;
    QStringList words{"--out", out};
    addOption(words, "--passes", passes.join(','), QString());
    if (!options.isEmpty()) {
        words << "--options=" + options.join(',');
    }
    addOption(words, "--per-function", isPerFunction, false);
    words << "--objective" << objectiveName(objective);
    addOption(words, "--runs", runs, usual.runs);
    addOption(words, "--benchmark-cmd", benchmarkCommand, QString());
    addOption(words, "--timeout", timeLimitSeconds, usual.timeLimitSeconds);
    addOption(words, "--shard", QString("%1/%2").arg(shard).arg(shards), "1/1");
    addOption(words, "--slurm", usesSlurm, false);
    for (const QString& corpus : merged) {
        words << "--merge" << corpus;
    }
    return commandLineForEach(workloads, "corpus", words);
}

} // namespace gccai
