#include "core/corpus/workload_measuring.h"

#include "core/files/file_io.h"
#include "core/ir/telemetry_reader.h"
#include "core/lab/lab_job.h"
#include "core/project/project_loader.h"
#include "core/tune/bench.h"
#include "core/tune/settings.h"
#include "core/tune/tune_report.h"

#include <QHash>
#include <QSet>
#include <QSysInfo>

namespace gccai {
namespace {

QMap<QString, QStringList> unitFlagsOf(const Program& program) {
    QMap<QString, QStringList> flags;
    if (const Outcome<Project> project = loadProject(program)) {
        for (const Unit& unit : project->units) {
            flags.insert(unit.source, unit.projectFlags);
        }
    }
    return flags;
}

Outcome<> checkCompilers(const std::vector<Compiler>& compilers, const CorpusDesign& design) {
    for (const Compiler& compiler : compilers) {
        if (compiler.version != design.gccVersion || compiler.target != design.target) {
            return failure(
                QString("It is compiled by %1 for %2, and the corpus by GCC %3 for %4. "
                        "Choose one with --compiler.")
                    .arg(compiler.describe(), compiler.target, design.gccVersion, design.target));
        }
    }
    return Done{};
}

/// Takes the telemetry of the control build, in an order that no parallel build changes.
Outcome<> describeControl(const BuiltVariant& control, CorpusWorkload& workload) {
    const Outcome<std::vector<FunctionRecord>> records = readFunctions(control.gates.functionLines);
    if (!records) {
        return records.problem();
    }
    QHash<std::pair<QString, QString>, QString> bodies;
    for (const FunctionOutline& outline : control.gates.outlines) {
        if (!outline.isAfterInlining) {
            bodies.insert({outline.unit, outline.symbol}, outline.body);
        }
    }
    for (const FunctionRecord& record : *records) {
        if (record.stage == "ssa") {
            workload.functions.push_back({record, bodies.value({record.unit, record.symbol})});
        }
    }
    std::ranges::sort(workload.functions, {}, [](const CorpusFunction& function) {
        return std::tie(function.record.unit, function.record.symbol);
    });
    workload.sourceDigests = control.sourceDigests;
    return Done{};
}

Outcome<> measureWhole(const LabRequest& request, CorpusWorkload& workload, JobContext& job) {
    const Outcome<std::unique_ptr<VariantBuilder>> builder =
        VariantBuilder::create(request.recipe, Linking::OnlyForLto, job);
    const Outcome<> fits =
        builder ? checkCompilers((*builder)->compilers(), workload.design) : builder.problem();
    const Outcome<BuiltVariant> control =
        fits ? (*builder)->build({.outlinesFunctions = true, .takesModelInputs = true})
             : fits.problem();
    const Outcome<> described = control ? describeControl(*control, workload) : control.problem();
    JobContext lab = job.nested();
    const Outcome<Experiment> experiment = described ? runLab(request, lab) : described.problem();
    if (!experiment) {
        return experiment.problem();
    }
    workload.variants = experiment->analysis.variants;
    workload.host = request.objective == Objective::Time ? QSysInfo::machineHostName() : "";
    return Done{};
}

/// Sizes and instruction counts repeat, so the interval is a point.
Estimate estimateOf(const QString& name, const Reading& reading, const Reading& before) {
    if (!reading.fault.isEmpty()) {
        return {.variant = name, .verdict = Verdict::BuildFailed, .detail = reading.fault};
    }
    const double change = changeOf(reading.totals.cost(), before.totals.cost());
    const Verdict moved = change < 0 ? Verdict::Improves : Verdict::Regresses;
    return {.variant = name,
            .verdict = change == 0 ? Verdict::WithinNoise : moved,
            .pairs = 1,
            .median = change,
            .low = change,
            .high = change};
}

/// Gives every function the same action in one build. An option acts after inlining, so what a
/// function then costs hardly depends on the others.
class FunctionSurvey {
public:
    FunctionSurvey(const Baseline& baseline, CorpusWorkload& workload, JobContext& job)
        : baseline_(baseline), workload_(workload), design_(workload.design), job_(job),
          writer_(baseline.map, design_.objective, {}), bench_(baseline, writer_, {}, job) {}

    Outcome<> measure(const ActionListener& onAction) {
        const Outcome<Reading> control = bench_.readBaseline();
        const Outcome<Reading> start = control && !design_.start.isEmpty() ? read({}) : control;
        if (!start || !start->fault.isEmpty()) {
            return start ? failure(start->fault) : start.problem();
        }
        std::vector<Outcome<Reading>> readings(design_.actions.size(), cancellation());
        // A second build fills the cores while the first waits for its last unit.
        const int width = std::max(2, baseline_.request.width);
        job_.forEachInParallel(readings.size(), width, [&](std::size_t index) {
            const QString& action = design_.actions[static_cast<qsizetype>(index)];
            onAction(action);
            readings[index] = read(action);
        });
        if (!design_.start.isEmpty()) {
            workload_.variants.push_back(estimateOf(startName, *start, *control));
        }
        for (qsizetype action = 0; action < design_.actions.size(); ++action) {
            if (!readings[action]) {
                return readings[action].problem();
            }
            workload_.variants.push_back(
                estimateOf(design_.actions[action], *readings[action], *start));
        }
        apportion(*control, *start, readings);
        bench_.forgetReadings();
        return Done{};
    }

private:
    Outcome<Reading> read(const QString& action) {
        // A pass is disabled only where a rule for single functions could disable it.
        const QString condition = action.startsWith('-') ? "" : " if basic_blocks>0";
        // The first rule wins, so an action can undo a part of the start.
        return bench_.read(
            VariantSpec{.policy = rulesFor(action, condition) + rulesFor(design_.start),
                        .policyName = action,
                        .reportsGates = false,
                        .reusesObjects = true},
            Rigour::Measure);
    }

    void apportion(const Reading& control, const Reading& start,
                   const std::vector<Outcome<Reading>>& readings) {
        QSet<FunctionId> counted;
        for (CorpusFunction& function : workload_.functions) {
            const std::optional<FunctionId> id = baseline_.map.find(function.record.symbol);
            if (!id || control.functions[*id].cost == 0 || counted.contains(*id)) {
                continue;
            }
            counted.insert(*id);
            const qint64 atStart = start.functions[*id].cost;
            function.cost = control.functions[*id].cost;
            function.startGain = function.cost - atStart;
            function.inputs = baseline_.map[*id].inputs;
            for (const Outcome<Reading>& reading : readings) {
                function.gains.push_back(
                    reading->fault.isEmpty() ? atStart - reading->functions[*id].cost : 0);
            }
        }
    }

    const Baseline& baseline_;
    CorpusWorkload& workload_;
    const CorpusDesign& design_;
    JobContext& job_;
    PolicyWriter writer_;
    Bench bench_;
};

Outcome<> measureFunctions(const TuneRequest& request, CorpusWorkload& workload, JobContext& job,
                           const ActionListener& onAction) {
    const Outcome<Baseline> baseline = buildBaseline(request, job);
    const Outcome<> fits = baseline
                               ? checkCompilers(baseline->builder->compilers(), workload.design)
                               : baseline.problem();
    const Outcome<> described = fits ? describeControl(baseline->variant, workload) : fits;
    return described ? FunctionSurvey(*baseline, workload, job).measure(onAction) : described;
}

} // namespace

Outcome<CorpusWorkload> measureWorkload(const Program& program, const CorpusRequest& request,
                                        const CorpusDesign& design, JobContext& job,
                                        const ActionListener& onAction) {
    const CorpusWorkload unmeasured{.id = workloadId(program),
                                    .name = workloadName(program),
                                    .path = program.anchor(),
                                    .design = design};
    CorpusWorkload workload = unmeasured;
    workload.unitFlags = unitFlagsOf(program);
    const Outcome<> measured =
        design.isPerFunction ? measureFunctions({.recipe = {.program = program},
                                                 .objective = design.objective,
                                                 .benchmarkCommand = request.benchmarkCommand,
                                                 .timeLimitSeconds = request.timeLimitSeconds},
                                                workload, job, onAction)
                             : measureWhole(request.experimentOn(program), workload, job);
    if (job.stopRequested()) {
        return cancellation();
    }
    if (!measured || !isUpToDate(workload, program)) {
        workload = unmeasured;
        workload.problem =
            measured ? "A source changed while it was measured." : measured.problem().message;
    }
    return workload;
}

bool isUpToDate(const CorpusWorkload& heading, const Program& program) {
    return heading.problem.isEmpty() && heading.unitFlags == unitFlagsOf(program) &&
           digestsOf(heading.sourceDigests.keys()) == heading.sourceDigests;
}

} // namespace gccai
