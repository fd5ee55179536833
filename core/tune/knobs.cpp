#include "core/tune/knobs.h"

#include "core/tune/settings.h"

#include <QRegularExpression>

namespace gccai {
namespace {

struct KnobRow {
    const char* setting; ///< An option, or a pass to disable.
    double savingPerMille;
    double effectsPerKilobyte;
    const char* companion = nullptr;
};

// Rounded from a try of each on top of -Oz, with GCC 12 for x86-64, in giflib, tcc and selfcc.
// clang-format off
constexpr auto sizeKnobs = std::to_array<KnobRow>({
    {"-Oz", 17, 10},
    {"-fno-expensive-optimizations", 10, 1.7},
    {"-fno-move-loop-invariants", 8, 1.3},
    {"-fno-thread-jumps", 7, 1.4},
    {"-fno-caller-saves", 7, 1},
    {"-fschedule-insns", 5, 4, "-fsched-pressure"},
    {"-fno-tree-loop-optimize", 5, 1.5},
    {"-fno-tree-coalesce-vars", 4, 1},
    {"-fira-algorithm=priority", 3.5, 9},
    {"-fno-tree-dominator-opts", 3.5, 0.8},
    {"-fno-code-hoisting", 3, 0.5},
    {"-fno-tree-tail-merge", 3, 0.8},
    {"-fno-ivopts", 3, 1.3},
    {"-fno-optimize-sibling-calls", 3, 1.5},
    {"-fno-tree-forwprop", 2.5, 0.6},
    {"-fno-tree-pre", 2.5, 0.4},
    {"-fno-omit-frame-pointer", 2, 18},
    {"-fno-tree-sink", 2, 0.9},
    {"-fno-gcse", 2, 1.1},
    {"-fno-forward-propagate", 2, 0.6},
    {"-fno-if-conversion", 2, 1.8},
    {"-ftree-slp-vectorize", 2, 0.2},
    {"-fno-tree-pta", 1.5, 0.2},
    {"-fira-region=all", 1.5, 0.6},
    {"-fno-ira-hoist-pressure", 1.2, 0.6},
    {"-fno-shrink-wrap", 1.2, 0.5},
    {"-fno-tree-ter", 1.2, 2.2},
    {"-fno-tree-dse", 1, 0.1},
    {"-fno-tree-loop-ivcanon", 1, 0.1},
    {"-fno-tree-loop-im", 1, 0.2},
    {"-fira-loop-pressure", 1, 0.9},
    {"-fno-tree-vrp", 1, 0.4},
    {"-fno-tree-reassoc", 0.8, 0.4},
    {"-fno-store-merging", 0.7, 0.2},
    {"-fno-tree-scev-cprop", 0.6, 0.1},
    {"-foptimize-strlen", 0.6, 0.1},
    {"-fno-tree-ch", 0.6, 0.4},
    {"-fno-sched-interblock", 0.6, 0.1},
    {"-fno-move-loop-stores", 0.5, 0.1},
    {"-fno-cse-follow-jumps", 0.5, 0.3},
    {"-fno-ssa-phiopt", 0.5, 0.2},
    {"-fno-tree-slsr", 0.5, 0.1},
    {"-fno-schedule-insns2", 0.4, 0.2},
    {"-fweb", 0.4, 0.2},
    {"-fno-ree", 0.3, 1.4},
    {"-fno-cprop-registers", 0.3, 1},
    {"-frename-registers", 0.3, 2.7},
    {"-fno-crossjumping", 0.3, 1.8},
    {"-flive-range-shrinkage", 0.3, 0.3},
    {"-fno-rerun-cse-after-loop", 0.3, 0.3},
    {"-fgcse-after-reload", 0.3, 0.1},
    {"-fgcse-las", 0.3, 0.1},
    {"-fgcse-sm", 0.3, 0.1},
    {"-fno-bit-tests", 0.3, 0.2},
    {"-fno-tree-cselim", 0.3, 0.1},
    {"--param=max-jump-thread-duplication-stmts=0", 4, 1.1},
    {"--param=ira-max-conflict-table-size=0", 3, 9},
    {"--param=sink-frequency-threshold=0", 2, 0.4},
    {"--param=sched-pressure-algorithm=2", 1.5, 0.1},
    {"--param=max-hoist-depth=1", 1, 0.4},
    {"--param=lim-expensive=1", 1, 0.2},
    {"--param=min-crossjump-insns=1", 0.5, 0.1},
    {"--param=sink-frequency-threshold=100", 0.4, 0.2},
    {"tree-profile_estimate", 4, 1.2},
    {"tree-threadfull1", 3, 0.5},
    {"tree-uncprop1", 3, 0.7},
    {"tree-threadfull2", 2.5, 0.2},
    {"rtl-bbro", 2.5, 1.8},
    {"tree-reassoc1", 2, 0.2},
    {"tree-sink2", 2, 0.5},
    {"tree-dom3", 1.5, 0.2},
    {"tree-thread1", 1.5, 0.1},
    {"tree-ethread", 1.5, 0.1},
    {"tree-forwprop3", 1.5, 0.1},
    {"tree-cddce1", 1.5, 0.7},
    {"tree-mergephi", 1.5, 1.5},
    {"tree-fre1", 1.5, 0.2},
    {"rtl-fwprop1", 1.5, 0.5},
    {"rtl-cprop", 1.3, 0.6},
    {"rtl-hoist", 1, 0.7},
    {"rtl-combine", 1, 8},
    {"rtl-ce2", 1, 0.5},
    {"tree-evrp", 1, 0.2},
    {"tree-thread2", 1, 0.1},
    {"tree-cunroll", 1, 0.1},
    {"tree-ldist", 1, 0.1},
    {"tree-forwprop4", 0.8, 0.4},
    {"tree-ifcombine", 0.8, 0.2},
    {"tree-dom2", 0.7, 0.2},
    {"tree-isolate-paths", 0.6, 0.1},
    {"tree-fnsplit", 0.6, 0.2},
    {"rtl-postreload", 0.5, 0.6},
    {"tree-fre5", 0.5, 0.1},
    {"tree-vrp2", 0.5, 0.2},
    {"tree-esra", 0.4, 0.1},
    {"tree-phiopt2", 0.4, 0.1},
    {"rtl-cse1", 0.4, 0.2},
    {"tree-sink1", 0.3, 0.2},
    {"tree-cunrolli", 0.3, 0.1},
    {"tree-iftoswitch", 0.3, 0.1},
    {"tree-tailr", 0.3, 0.1},
});

// Estimates. A search soon replaces them by what it finds.
constexpr auto speedKnobs = std::to_array<KnobRow>({
    {"-funroll-loops", 20, 3},
    {"-O3", 15, 3},
    {"-ftracer", 10, 3},
    {"-fvect-cost-model=dynamic", 8, 0.5, "-ftree-loop-vectorize"},
    {"-funswitch-loops", 6, 0.5},
    {"-fpeel-loops", 6, 0.5},
    {"-fno-crossjumping", 6, 2},
    {"-fno-tree-slp-vectorize", 5, 0.5},
    {"-fsplit-paths", 4, 0.5},
    {"-ftree-partial-pre", 4, 0.7},
    {"-fira-region=one", 4, 2},
    {"-fpredictive-commoning", 3, 0.2},
    {"-O2", 2, 2},
    {"-fsplit-loops", 2, 0.2},
    {"-fno-tree-loop-vectorize", 2, 0.3},
    {"-fversion-loops-for-strides", 1, 0.1},
    {"--param=max-goto-duplication-insns=100", 4, 0.2},
    {"--param=max-jump-thread-duplication-stmts=60", 3, 0.7},
    {"--param=max-completely-peeled-insns=1000", 2, 0.2},
    {"--param=iv-consider-all-candidates-bound=200", 1, 0.1},
});
// clang-format on

Knob knobOf(const KnobRow& row) {
    return {actionOf(row.setting), row.savingPerMille, row.effectsPerKilobyte,
            row.companion != nullptr ? actionOf(row.companion) : QString()};
}

bool isListed(const QString& action, const QString& help) {
    static const QRegularExpression option(R"(^option=(?:-f(?:no-)?|--param=)([^=]+))");
    const QRegularExpressionMatch match = option.match(action);
    return !match.hasMatch() || help.contains(match.captured(1));
}

} // namespace

std::vector<Knob> knobsFor(Objective objective) {
    std::vector<Knob> knobs;
    std::ranges::transform(sizeKnobs, std::back_inserter(knobs), knobOf);
    if (objective != Objective::Size) {
        // What makes less code often runs fewer instructions too, but -Oz does the opposite.
        std::erase_if(knobs, [](const Knob& knob) {
            return knob.action == "option=-Oz" ||
                   std::ranges::count(speedKnobs, knob.action,
                                      [](const KnobRow& row) { return actionOf(row.setting); }) > 0;
        });
        std::ranges::transform(speedKnobs, std::back_inserter(knobs), knobOf);
    }
    return knobs;
}

Outcome<std::vector<Knob>> knobsFor(Objective objective, const Compiler& compiler,
                                    const PassCatalog& passes, JobContext& job) {
    const Outcome<ProcessResult> help = job.run(
        {.program = compiler.path, .arguments = {"-Q", "--help=optimizers", "--help=params"}});
    if (!help) {
        return help.problem();
    }
    const QString options = QString::fromUtf8(help->output);
    std::vector<Knob> knobs = knobsFor(objective);
    std::erase_if(knobs, [&](const Knob& knob) {
        return !isListed(knob.action, options) ||
               !checkPolicy(knob.action, passes, false).errors.empty();
    });
    return knobs;
}

} // namespace gccai
