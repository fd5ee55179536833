#include "core/corpus/corpus_job.h"

#include "core/corpus/corpus_store.h"
#include "core/corpus/slurm_array.h"
#include "core/corpus/workload_measuring.h"

#include <QDir>

namespace gccai {
namespace {

/// Chosen by path, so that the order on each shard's command line does not matter.
std::vector<Program> workloadsOfShard(const CorpusRequest& request) {
    QMap<QString, Program> byPath;
    for (const Program& program : request.workloads) {
        byPath.insert(program.anchor(), program);
    }
    std::vector<Program> shard;
    int place = 0;
    for (const Program& program : byPath) {
        if (place++ % request.shards == request.shard - 1) {
            shard.push_back(program);
        }
    }
    return shard;
}

Outcome<CorpusDesign> designOf(const CorpusRequest& request, JobContext& job) {
    const QString chosen = request.workloads.front().compiler;
    const Outcome<Toolchain> toolchain =
        prepareToolchain(chosen.isEmpty() ? defaultCompiler : chosen, job);
    return toolchain ? Outcome(request.designFor(toolchain->compiler)) : toolchain.problem();
}

Outcome<> measureHere(const CorpusRequest& request, const CorpusDesign& design,
                      const CorpusStore& store, JobContext& job) {
    const int builds = static_cast<int>(design.actions.size());
    const int total = builds * static_cast<int>(request.workloads.size());
    int finished = 0;
    for (Program program : request.workloads) {
        if (program.chosenWorkspace.isEmpty()) { // Nothing is written beside the sources.
            program.chosenWorkspace = store.folder() + "/workspace";
        }
        std::atomic<int> done = builds * finished++;
        const QString name = workloadName(program);
        job.log(
            QString("Measuring %1 (%2 of %3)")
                .arg(name, QString::number(finished), QString::number(request.workloads.size())));
        const Outcome<CorpusWorkload> workload =
            measureWorkload(program, request, design, job, [&](const QString& action) {
                job.report({done++, total, name + ": " + action});
            });
        if (Outcome<> kept = workload ? store.keep(*workload) : workload.problem(); !kept) {
            return kept;
        }
    }
    return Done{};
}

/// Returns how many were up to date.
Outcome<int> measureWhatIsDue(const CorpusRequest& request, const CorpusStore& store,
                              JobContext& job) {
    const Outcome<std::vector<CorpusWorkload>> known = store.headings();
    const Outcome<CorpusDesign> design = known ? designOf(request, job) : known.problem();
    if (!design) {
        return design.problem();
    }
    if (const Outcome<> same = checkSameDesign(
            *design, "This run", known->empty() ? *design : known->front().design, store.folder());
        !same) {
        return failure(same.problem().message + " Choose another folder with --out.");
    }
    CorpusRequest due = request;
    due.workloads = workloadsOfShard(request);
    const auto resumed = std::erase_if(due.workloads, [&known](const Program& program) {
        const auto heading = std::ranges::find(*known, workloadId(program), &CorpusWorkload::id);
        return heading != known->end() && isUpToDate(*heading, program);
    });
    const Outcome<> measured = request.usesSlurm && !due.workloads.empty()
                                   ? runAsSlurmArray(due, job)
                                   : measureHere(due, *design, store, job);
    return measured ? Outcome(static_cast<int>(resumed)) : measured.problem();
}

} // namespace

Outcome<CorpusResult> runCorpus(const CorpusRequest& request, JobContext& job) {
    const CorpusStore store(request.out);
    Outcome<> ready = request.check();
    if (ready && !QDir().mkpath(request.out)) {
        ready = failure("Cannot make the folder " + request.out + ": " + qt_error_string() + '.');
    }
    QStringList merged = request.merged;
    if (store.hasOnlyJoinedFile()) { // Or joining would write over its workloads.
        merged.prepend(store.joinedFile());
    }
    ready = ready && !merged.isEmpty() ? store.merge(merged, job) : ready;
    if (!ready) {
        return ready.problem();
    }
    const Outcome<int> resumed =
        request.workloads.empty() ? 0 : measureWhatIsDue(request, store, job);
    const Outcome<> joined = resumed || resumed.cancelled() ? store.join() : resumed.problem();
    if (!resumed || !joined) {
        return resumed ? joined.problem() : resumed.problem();
    }
    const std::vector<Program> wanted = workloadsOfShard(request);
    Outcome<Corpus> corpus = wanted.empty() && request.merged.isEmpty()
                                 ? Corpus{.folder = request.out} // More shards than workloads.
                                 : loadCorpus(request.out, job);
    if (!corpus) {
        return corpus.problem();
    }
    CorpusResult result{std::move(*corpus), *resumed};
    for (const Program& program : wanted) {
        if (std::ranges::count(result.corpus.workloads, workloadId(program), &CorpusWorkload::id) ==
            0) {
            result.missing.append(program.anchor());
        }
    }
    return result;
}

} // namespace gccai
