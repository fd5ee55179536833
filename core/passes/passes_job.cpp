#include "core/passes/passes_job.h"

#include "core/elf/binary_facts.h"
#include "core/files/file_io.h"
#include "core/files/scratch_folder.h"
#include "core/files/shell_words.h"
#include "core/ir/function_lookup.h"
#include "core/ir/telemetry_reader.h"
#include "core/passes/journeys.h"
#include "core/passes/unit_finder.h"
#include "core/policy/policy_check.h"
#include "core/project/compiler_flags.h"
#include "core/project/unit_compiler.h"

namespace gccai {
namespace {

constexpr qint64 captureLimit = 1000 * mebibyte;

QString policyNameOf(const Configuration& configuration) {
    return configuration.policyFile.isEmpty() ? "the policy" : configuration.policyFile;
}

/// One compile of a unit, and what the plugin saw of it.
struct Compiled {
    Capture capture;
    std::vector<FunctionRecord> functions; ///< All of the unit's that reached SSA form.
    std::optional<BinaryFacts> object;
    QString errors; ///< Empty if it compiled.
    bool crashed = false;

    /// The places of the functions that were followed, clones aside.
    [[nodiscard]] std::vector<int> origins() const {
        std::vector<int> places;
        for (const Capture::Body& body : capture.bodies) {
            if (body.journey.parent < 0 && !body.passes.empty()) {
                places.push_back(static_cast<int>(&body - capture.bodies.data()));
            }
        }
        return places;
    }

    /// A function with `target_clones` ends up as `NAME.default`.
    [[nodiscard]] std::optional<int> bodyOf(const QString& symbol) const {
        for (const int place : origins()) {
            if (const QString& own = capture.bodies[place].journey.symbol;
                own == symbol || own.startsWith(symbol + ".default")) {
                return place;
            }
        }
        return std::nullopt;
    }
};

Outcome<Compiled> compileFollowing(const FunctionHome& home, const Toolchain& toolchain,
                                   const PassesRequest& request, JobContext& job) {
    const Configuration& configuration = request.configuration;
    const ScratchFolder scratch;
    const QString telemetryFile = scratch.filePath("capture.jsonl");
    const QString policyFile = scratch.filePath("policy");
    const Outcome<> ready = scratch.write("policy", configuration.policy.toUtf8());
    QStringList flags = pluginFlags(
        toolchain,
        {.output = telemetryFile, .capture = home.name, .stopsAfterCapture = !request.measuresSize},
        {.file = configuration.policy.isEmpty() ? "" : policyFile,
         .allowUnsafePasses = configuration.allowUnsafePasses});
    flags << "-fno-lto" << (request.measuresSize ? "-c" : "-S") << "-o" << scratch.filePath("unit");
    const Outcome<CompileOutcome> outcome =
        ready ? compileUnit(*home.unit, flagsAgainstPrecompiledHeaders(), flags, job)
              : ready.problem();
    if (!outcome) {
        return outcome.problem();
    }
    const Outcome<QByteArray> telemetry =
        QFile::exists(telemetryFile) ? readFile(telemetryFile, captureLimit) : QByteArray();
    Outcome<Capture> capture = telemetry ? readCapture(*telemetry) : telemetry.problem();
    if (!capture) {
        return capture.problem();
    }
    Compiled compiled{.capture = std::move(*capture)};
    if (const auto functions = readFunctions(splitTelemetry(*telemetry).functions)) {
        compiled.functions = *functions;
    }
    if (!outcome->process.succeeded()) {
        compiled.errors =
            outcome->describeErrors().replace(policyFile, policyNameOf(configuration));
        compiled.crashed = outcome->crashed();
    } else if (request.measuresSize) {
        const Outcome<BinaryFacts> object = readBinaryFacts({scratch.filePath("unit")});
        compiled.object = object ? std::optional(*object) : std::nullopt;
    }
    return compiled;
}

/// The symbol that `name` stands for in the unit.
Outcome<QString> resolveName(Compiled& compiled, const FunctionHome& home) {
    const auto rowsOf = [&home](std::vector<FunctionRecord>& functions) {
        FunctionRows rows;
        for (FunctionRecord& function : functions) {
            function.unitLabel = home.unit->label;
            rows.push_back(&function);
        }
        return rows;
    };
    // A function that nothing calls never reaches SSA form, and nor may one after a crash.
    if (functionsCalled(rowsOf(compiled.functions), home.name).empty()) {
        for (const int place : compiled.origins()) {
            const Journey& body = compiled.capture.bodies[place].journey;
            compiled.functions.push_back(
                {.name = home.name, .symbol = body.symbol, .signature = body.signature});
        }
    }
    const FunctionRows rows = rowsOf(compiled.functions);
    const Outcome<const FunctionRecord*> found = findFunction(rows, home.name);
    return found ? Outcome((*found)->symbol) : found.problem();
}

Outcome<Timeline> timelineOf(const Compiled& compiled, int body, JobContext& job) {
    Outcome<std::vector<Journey>> journeys = traceJourneys(compiled.capture, body, job);
    if (!journeys) {
        return journeys.problem();
    }
    Timeline timeline{.journeys = std::move(*journeys)};
    if (compiled.object) {
        timeline.functionBytes = compiled.object->functions[timeline.journeys[0].symbol].bytes;
        timeline.unitBytes = compiled.object->textBytes;
    } else if (!compiled.errors.isEmpty()) {
        timeline.interruption = compiled.capture.interruption.value_or(Interruption());
        timeline.interruption->message = compiled.errors;
        timeline.interruption->isCrash = compiled.crashed;
    }
    return timeline;
}

Outcome<Timeline> follow(FunctionHome home, const Toolchain& toolchain,
                         const PassesRequest& request, JobContext& job) {
    job.report({.activity = "Compiling " + home.unit->label});
    Outcome<Compiled> compiled = compileFollowing(home, toolchain, request, job);
    if (!compiled) {
        return compiled.problem();
    }
    if (!compiled->errors.isEmpty() && compiled->origins().empty()) {
        return failure(home.unit->label + " does not compile:\n" + compiled->errors);
    }
    const Outcome<QString> symbol = resolveName(*compiled, home);
    if (!symbol) {
        return symbol.problem();
    }
    if (const std::optional<int> body = compiled->bodyOf(*symbol)) {
        return timelineOf(*compiled, *body, job);
    }
    // The plugin follows only the first few functions that a name may mean.
    if (std::exchange(home.name, *symbol) != *symbol) {
        return follow(home, toolchain, request, job);
    }
    return failure(QString("GCC made %1 up without passes of its own.").arg(readableName(*symbol)));
}

QStringList optionsFor(const Configuration& configuration, const QString& prefix) {
    QStringList words;
    const auto addIfSet = [&](const char* option, const QString& value) {
        if (!value.isEmpty()) {
            words << prefix + option + '=' + value;
        }
    };
    addIfSet("compiler", configuration.compiler);
    addIfSet("flags", joinWords(configuration.flags));
    addIfSet("policy", configuration.policyFile);
    for (const QString& rule : configuration.policy.split('\n')) {
        addIfSet("rule", configuration.policyFile.isEmpty() ? rule : QString());
    }
    return configuration.allowUnsafePasses ? words << "--allow-unsafe-passes" : words;
}

} // namespace

QString PassesRequest::commandLine(const QStringList& options,
                                   const std::optional<Configuration>& other) const {
    Configuration policyAlone = configuration;
    policyAlone.compiler.clear();
    policyAlone.flags.clear();
    return configuration.appliedTo(program).commandLine(
        "passes", QStringList{"--function", function} + optionsFor(policyAlone, "--") +
                      (other ? optionsFor(*other, "--against-") : QStringList()) + options);
}

Outcome<Timeline> runPasses(const PassesRequest& request, JobContext& job) {
    const Configuration& configuration = request.configuration;
    const Outcome<> wellFormed =
        checkPolicy(configuration.policy, {}, true).verdict(policyNameOf(configuration));
    const Outcome<PreparedProject> project =
        wellFormed ? prepareProject(configuration.appliedTo(request.program), job)
                   : wellFormed.problem();
    const QString asked = request.function.trimmed();
    // A unit such as a.part.c is no clone.
    const qsizetype lastName = asked.lastIndexOf(':') + 1;
    const QString origin = asked.left(lastName) + originOfSymbol(asked.mid(lastName));
    if (!project || origin.isEmpty()) {
        return project ? failure("Name a function.") : project.problem();
    }
    const Outcome<FunctionHome> home =
        findUnitOf(origin, *project, request.program.workspace(), job);
    if (!home) {
        return home.problem();
    }
    const Unit& unit = *home->unit;
    Outcome<Timeline> timeline = follow(*home, project->toolchainOf(unit), request, job);
    if (!timeline) {
        return timeline;
    }
    timeline->unit = unit.label;
    timeline->compiler = project->toolchainOf(unit).compiler;
    timeline->notes = project->notes;
    timeline->leavesOutLto = usesLto(unit.projectFlags + unit.userFlags);
    if (timeline->leavesOutLto) {
        timeline->notes << ltoNote;
    }
    const QString clone = request.clone.isEmpty()
                              ? timeline->journeys.front().symbol + asked.mid(origin.size())
                              : request.clone;
    const std::optional<int> chosen = timeline->findJourney(clone);
    if (!chosen) {
        timeline->notes << QString("This compile makes no %1.").arg(clone);
    }
    timeline->chosen = chosen.value_or(0);
    return timeline;
}

} // namespace gccai
