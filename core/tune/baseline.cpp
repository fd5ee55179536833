#include "core/tune/baseline.h"

#include "core/project/compiler_flags.h"

#include <QThread>

#include <cmath>

namespace gccai {
namespace {

constexpr double slownessOfAStuckCompiler = 20;
constexpr double leastPatienceWithCompiler = 60;

/// Units are compiled side by side in any case. More builds at once keep the cores busy beside a
/// large unit or a long link, but each then knows less of what the others found.
int widthFor(const TuneRequest& request, const ProgramMap& map) {
    constexpr int fewestRounds = 16;
    if (!request.recipe.command.isEmpty()) {
        return 1;
    }
    constexpr double shareOfLinkUnderLto = 0.6;
    const double serialShare = std::max(
        map.shareOfLargestUnit(), usesLto(request.recipe.program.flags) ? shareOfLinkUnderLto : 0);
    const int wanted = static_cast<int>(std::ceil(QThread::idealThreadCount() * serialShare));
    return request.builds == 0 ? wanted
                               : std::clamp(wanted, 1, std::max(1, request.builds / fewestRounds));
}

Outcome<Baseline> buildOnce(const TuneRequest& request, JobContext& job) {
    Outcome<std::unique_ptr<VariantBuilder>> builder = VariantBuilder::create(
        request.recipe, request.isForSize() ? Linking::IfItHasMain : Linking::Required, job);
    if (!builder) {
        return builder.problem();
    }
    job.report({.activity = "Building the baseline"});
    const Outcome<ReadVariant> built = (*builder)->buildAndRead(
        {.listsPasses = true, .outlinesFunctions = true, .takesModelInputs = true});
    const Outcome<Toolchain> toolchain =
        built ? ensurePlugin((*builder)->compilers().front(), job) : built.problem();
    if (!toolchain) {
        return toolchain.problem();
    }
    const QStringList notes = (*builder)->notes();
    return Baseline{.request = request,
                    .builder = std::move(*builder),
                    .variant = built->variant,
                    .facts = built->facts,
                    .map = ProgramMap(built->variant.gates),
                    .plugin = toolchain->plugin,
                    .compileSeconds = built->variant.compileSeconds,
                    .notes = notes};
}

Outcome<Baseline> buildOptimised(TuneRequest request, JobContext& job) {
    Outcome<Baseline> baseline = buildOnce(request, job);
    if (!baseline || baseline->map.isOptimised()) {
        return baseline;
    }
    const QString level = request.referenceLevels().first();
    QStringList& flags = request.recipe.program.flags;
    if (baseline->map.size() == 0) {
        return failure("The program has no functions to tune.");
    }
    if (!levelIn(flags).isEmpty()) {
        return failure(QString("At %1 GCC does not optimise, so there is nothing to tune. Give %2.")
                           .arg(levelIn(flags), level));
    }
    flags.append(level);
    baseline = buildOnce(request, job);
    if (baseline) {
        baseline->notes.append(
            QString("The flags did not optimise, so %1 was added. Build with it too.").arg(level));
    }
    return baseline;
}

Outcome<> checkReproducible(Baseline& baseline, JobContext& job) {
    job.report({.activity = "Building the baseline again"});
    const Outcome<BuiltVariant> again = baseline.builder->build({.loadsPlugin = false});
    const Outcome<BinaryFacts> facts = again ? readBinaryFacts(again->files) : again.problem();
    if (!facts) {
        return facts.problem();
    }
    baseline.compileSeconds += again->compileSeconds;
    VariantBuilder::discard(*again);
    if (facts->sha256 != baseline.facts.sha256) {
        return failure("The baseline is not reproducible: built again, by GCC alone, it has other "
                       "bytes. A search could not tell its own effects from that. Look for a date, "
                       "a counter or a random number in the build.");
    }
    return Done{};
}

} // namespace

QString levelIn(const QStringList& flags) {
    const auto level = std::find_if(flags.rbegin(), flags.rend(),
                                    [](const QString& flag) { return flag.startsWith("-O"); });
    return level == flags.rend() ? QString() : *level;
}

Outcome<Baseline> buildBaseline(const TuneRequest& request, JobContext& job) {
    Outcome<Baseline> baseline = buildOptimised(request, job);
    if (const Outcome<> steady = baseline ? checkReproducible(*baseline, job) : baseline.problem();
        !steady) {
        return steady.problem();
    }
    if (request.width == 0) {
        baseline->request.width = widthFor(request, baseline->map);
    }
    baseline->builder->limitSteps(std::chrono::seconds(
        qRound64(leastPatienceWithCompiler + slownessOfAStuckCompiler * baseline->compileSeconds)));
    return baseline;
}

} // namespace gccai
