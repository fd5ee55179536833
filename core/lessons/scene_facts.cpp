#include "core/lessons/scene_facts.h"

#include "core/inspect/inspect_job.h"
#include "core/inspect/telemetry_store.h"
#include "core/ir/function_lookup.h"
#include "core/lab/lab_job.h"
#include "core/lab/lab_report.h"
#include "core/passes/aligned_journeys.h"
#include "core/passes/passes_job.h"
#include "core/repair/repair_job.h"
#include "core/repair/repair_report.h"

#include <QRegularExpression>

#include <set>

namespace gccai {
namespace {

constexpr std::chrono::seconds longestClaimedRun{10};

QString listedDiagnostics(const Diagnostics& diagnostics) {
    QStringList lines;
    for (const Diagnostic& diagnostic : diagnostics) {
        lines << QString("line %1: ").arg(diagnostic.line) + diagnostic.text();
    }
    return lines.join('\n');
}

void addDetailFacts(Facts& facts, const FunctionDetail& detail) {
    QStringList whole;
    for (const Block& block : detail.cfg.blocks) {
        QStringList rows = block.phis;
        std::ranges::transform(block.statements, std::back_inserter(rows), &Statement::text);
        facts[block.name()] = rows.join('\n');
        whole << block.name() + ':' << rows;
        if (block.immediateDominator) {
            facts["dominator " + block.name()] =
                detail.cfg.findBlock(*block.immediateDominator)->name();
        }
    }
    facts["gimple"] = whole.join('\n');
    const Ranges ranges = detail.ranges.value_or(Ranges());
    for (const ValueRange& value : ranges.values) {
        facts["ranges"] += value.name + ' ' + value.describe() + '\n';
    }
    for (const TripCount& trips : ranges.loops) {
        facts[QString("trips %1").arg(trips.loop)] = trips.describe();
    }
}

void addJourneyFacts(Facts& facts, const QString& side, const Timeline& timeline,
                     const Journey& journey) {
    for (const Step& step : journey.steps) {
        QStringList remarks;
        std::ranges::transform(step.remarks, std::back_inserter(remarks), &Remark::describe);
        facts[side + "pass " + step.pass] = step.changed() ? "changed" : "unchanged";
        facts[side + "before " + step.pass] = QString::fromUtf8(step.diff->before().text());
        facts[side + "after " + step.pass] = QString::fromUtf8(step.code().text());
        facts[side + "remarks " + step.pass] = remarks.join('\n');
        facts[side + "back_edges " + step.pass] = QString::number(step.code().features.backEdges);
    }
    if (const Snapshot* code = journey.assembly()) {
        facts[side + "assembly"] = QString::fromUtf8(code->text());
    }
    facts[side + "fate"] = timeline.describeFate(journey);
}

QString addedAndRemovedLines(const RepairCandidate& candidate) {
    QStringList lines;
    for (const FileChange& change : candidate.changes) {
        const QStringList patch = QString::fromUtf8(unifiedPatch(change, "source")).split('\n');
        lines += patch.filter(QRegularExpression("^([+-])(?!\\1\\1 )"));
    }
    return lines.join('\n');
}

} // namespace

Outcome<Facts> inspectFacts(const Scene& scene, const Program& program, JobContext& job) {
    const Outcome<Inspection> inspection = runInspect({.program = program}, job);
    const Outcome<const FunctionRecord*> found =
        inspection ? findFunction(inspection->functions(), scene.function) : inspection.problem();
    if (!found) {
        return found.problem();
    }
    const FunctionRecord& function = **found;
    const InspectedUnit& unit = *inspection->findUnit(function.unitLabel);
    const Outcome<FunctionDetail> detail =
        TelemetryStore(program.workspace()).detail(unit.telemetryId, function.symbol);
    if (!detail) {
        return detail.problem();
    }
    Facts facts{{"diagnostics", listedDiagnostics(unit.diagnostics)}, {"ranges", ""}};
    for (std::size_t index = 0; index < featureCount; ++index) {
        facts[QString::fromUtf8(featureTable[index].key)] =
            QString::number(function.features[index]);
    }
    addDetailFacts(facts, *detail);
    return facts;
}

Outcome<Facts> passesFacts(const Scene& scene, const Program& program, JobContext& job) {
    const std::optional<Configuration> other = scene.otherBuild();
    const Outcome<Timeline> own = runPasses({program, scene.function, {}, other.has_value()}, job);
    const Outcome<Timeline> second =
        own && other ? runPasses({program, scene.function, *other, true}, job) : own;
    if (!second) {
        return second.problem();
    }
    const int usual = other ? journeyWorthComparing(*own, *second) : own->chosen;
    const std::optional<int> branch = scene.clone.isEmpty() ? usual : own->findJourney(scene.clone);
    if (!branch) {
        return failure(QString("%1 has no clone %2.").arg(scene.function, scene.clone));
    }
    const Journey& journey = own->journeys[*branch];
    Facts facts;
    addJourneyFacts(facts, "", *own, journey);
    if (other) {
        const Journey& counterpart = counterpartOf(journey, *second);
        addJourneyFacts(facts, "other ", *second, counterpart);
        facts["comparison"] =
            describeComparison(*own, *second, alignJourneys(journey, counterpart));
    }
    if (!facts.contains("pass " + scene.pass) && !facts.contains("other pass " + scene.pass)) {
        const Outcome<int> meant = journey.findStep(scene.pass);
        return meant ? failure("Write the pass's whole name: " + journey.steps[*meant].pass + '.')
                     : meant.problem();
    }
    return facts;
}

Outcome<Facts> labFacts(const Scene& scene, const Program& program, JobContext& job) {
    const Outcome<Experiment> experiment = runLab(scene.labRequest(program), job);
    if (!experiment) {
        return experiment.problem();
    }
    Facts facts{{"decision", describeDecision(*experiment)},
                {"confidence", QString::number(experiment->analysis.confidencePercent)}};
    for (const Estimate& estimate : estimatesOf(*experiment)) {
        facts["verdict " + estimate.variant] = verdictName(estimate.verdict);
        facts["detail " + estimate.variant] = estimate.detail;
        facts["pairs " + estimate.variant] = QString::number(estimate.pairs);
        if (estimate.pairs > 0) {
            facts["delta " + estimate.variant] = QString::number(estimate.median);
        }
    }
    for (auto samples = experiment->samples.begin(); samples != experiment->samples.end();
         ++samples) {
        std::set<double> values;
        std::ranges::transform(*samples, std::inserter(values, values.end()), &Sample::value);
        facts["distinct samples " + samples.key()] = QString::number(values.size());
    }
    return facts;
}

Outcome<Facts> repairFacts(const Scene& scene, const Program& program, JobContext& job) {
    const Outcome<RepairRun> run = runRepair(scene.repairRequest(program), job);
    if (!run) {
        return run.problem();
    }
    if (run->cases.empty() || !run->cases.front().diagnosis) {
        return failure(scene.file + " could not be diagnosed.");
    }
    const RepairCase& found = run->cases.front();
    const Diagnosis& diagnosis = *found.diagnosis;
    Facts facts{{"trouble", describeTrouble(diagnosis.trouble)},
                {"diagnostics", listedDiagnostics(diagnosis.causes())},
                {"crash", diagnosis.crash ? diagnosis.crash->describe() : QString()},
                {"status", describeStatus(found)},
                {"report", describeCase(found, program.home())},
                {"repairs", QString::number(std::ranges::count_if(
                                found.candidates, &RepairCandidate::isAcceptable))}};
    int rank = 0;
    for (const RepairCandidate& candidate : found.candidates) {
        const QString number = QString::number(++rank);
        facts["repair " + number] = addedAndRemovedLines(candidate);
        facts["origin " + number] = describeOrigin(candidate);
        facts["evidence " + number] = describeEvidence(candidate);
    }
    return facts;
}

Outcome<QString> outputOfBuild(const Program& program, const QStringList& flags, JobContext& job) {
    const auto builder = VariantBuilder::create({.program = program}, Linking::Required, job);
    const Outcome<BuiltVariant> built =
        builder ? (*builder)->build({.flags = flags}) : builder.problem();
    const Outcome<ProcessResult> ran = built ? job.run({.program = built->files.first(),
                                                        .directory = program.home(),
                                                        .timeLimit = longestClaimedRun,
                                                        .outputLimit = 1 << 20})
                                             : built.problem();
    if (!ran) {
        return ran.problem();
    }
    return QString::fromUtf8(ran->output) +
           (ran->succeeded() ? QString() : "\nThe program " + ran->describeEnding() + '.');
}

} // namespace gccai
