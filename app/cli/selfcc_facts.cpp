#include "app/cli/selfcc_facts.h"

#include "bootstrap/bootstrap_job.h"
#include "bootstrap/mismatch.h"
#include "native/jobs/ir_steps.h"
#include "native/jobs/native_job.h"
#include "native/jobs/residuals.h"

namespace gccai {
namespace {

QString textOfCode(const MachineCode& code) {
    QStringList lines;
    std::ranges::transform(code.lines, std::back_inserter(lines), &CodeLine::text);
    return lines.join('\n');
}

Outcome<> addNativeFacts(Facts& facts, const QString& side, const Outcome<NativeBuild>& build,
                         JobContext& job) {
    if (!build) {
        return build.problem();
    }
    facts[side + "ir"] = textOfCode(optimisedIrOf(*build));
    facts[side + "assembly"] = textOfCode(build->code);
    if (!build->image.isEmpty()) {
        const Outcome<NativeRun> ran = runProgram(*build, job);
        if (!ran) {
            return ran.problem();
        }
        facts[side + "output"] = ran->output;
    }
    return Done{};
}

Outcome<Facts> nativeFacts(const Scene& scene, const Program& program, JobContext& job) {
    const NativeRequest request{.program = program, .function = scene.function};
    const Outcome<NativeBuild> original = runNative(request, job);
    Facts facts;
    Outcome<> added = addNativeFacts(facts, "", original, job);
    if (added && scene.specialises) {
        added = addNativeFacts(facts, "residual ", buildResidual({request}, *original, job), job);
    }
    return added ? Outcome(facts) : added.problem();
}

/// A word for each lane, such as "ABB CBB".
QString hashLettersOf(const Chain& chain) {
    QStringList lanes;
    for (const Lane& lane : chain.lanes) {
        QString letters;
        for (const ChainStage& stage : lane.stages) {
            letters += chain.letterOf(stage.sha256);
        }
        lanes << letters;
    }
    return lanes.join(' ');
}

Outcome<Facts> bootstrapFacts(const Scene& scene, const Program& program, JobContext& job) {
    const Outcome<Chain> chain = runBootstrap({.seeds = scene.seeds,
                                               .out = program.workspace().directory() + "/chain",
                                               .embedsTime = scene.embedsTime,
                                               .usesMarkedSeed = scene.usesMarkedSeed},
                                              job);
    if (!chain || chain->firstFailure()) {
        return chain ? failure(chain->verdict()) : chain.problem();
    }
    Facts facts{{"fixpoint", chain->reachesFixpoint() ? "yes" : "no"},
                {"hashes", hashLettersOf(*chain)},
                {"verdict", chain->verdict()}};
    if (const auto pair = chain->firstMismatch()) {
        const Outcome<Mismatch> mismatch = compareStages(*chain, pair->first, pair->second);
        if (!mismatch) {
            return mismatch.problem();
        }
        facts["mismatch"] = mismatch->report();
    }
    return facts;
}

} // namespace

SelfccFactFinders selfccFactFinders() {
    return {nativeFacts, bootstrapFacts};
}

} // namespace gccai
