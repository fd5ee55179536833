#include "core/inspect/unit_inspector.h"

#include "core/files/file_io.h"
#include "core/files/scratch_folder.h"
#include "core/project/dependency_file.h"
#include "core/project/unit_compiler.h"

namespace gccai {
namespace {

constexpr qint64 telemetryLimit = 2000 * mebibyte;

InspectedUnit withoutResults(const Unit& unit) {
    return {.label = unit.label,
            .source = unit.source,
            .compiler = unit.compiler,
            .flags = unit.projectFlags + unit.userFlags};
}

/// After a fatal error GCC writes no rule; the files that its messages name are what is left.
QStringList filesRead(const Unit& unit, const QString& ruleFile, const CompileOutcome& compile) {
    QStringList files{unit.source};
    if (const Outcome<QByteArray> rule = readFile(ruleFile)) {
        files += parseDependencyRule(*rule, unit.directory);
    } else {
        for (const Diagnostic& diagnostic : compile.diagnostics) {
            files.append(diagnostic.file);
        }
    }
    files.removeAll("/dev/null");
    files.removeAll("");
    files.removeDuplicates();
    return files;
}

/// GCC's own assembly always assembles, so the assembler runs only if the user wrote some. GCC puts
/// that after a line "#APP".
Outcome<CompileOutcome> checkInlineAssembly(Unit unit, const QString& assemblyFile,
                                            const CompileOutcome& compile, JobContext& job) {
    const Outcome<QByteArray> text = readFile(assemblyFile, telemetryLimit);
    if (text && !text->contains("#APP\n")) {
        return compile;
    }
    unit.input = assemblyFile;
    unit.language = "assembler";
    Outcome<CompileOutcome> assembled =
        compileUnit(unit, {}, {"-c", "-o", assemblyFile + ".o"}, job);
    if (assembled) {
        std::ranges::copy(compile.diagnostics, std::back_inserter(assembled->diagnostics));
    }
    return assembled;
}

} // namespace

UnitInspector::UnitInspector(const PreparedProject& project, const Workspace& workspace,
                             bool useCache, const Inspection& earlier, JobContext& job)
    : project_(project), useCache_(useCache), job_(job), cache_(workspace, digests_),
      store_(workspace), loader_(store_, project.root) {
    if (earlier.plan.root == project.root) {
        for (const InspectedUnit& unit : earlier.units) {
            earlier_.insert(unit.label, &unit);
        }
    }
}

std::optional<InspectedUnit> UnitInspector::inspect(const Unit& unit) {
    std::optional<CompileEntry> cached =
        useCache_ ? cache_.find(unit, project_.toolchainOf(unit)) : std::nullopt;
    if (cached && store_.contains(cached->telemetryId)) {
        if (Outcome<InspectedUnit> result = describe(unit, std::move(*cached))) {
            result->fromCache = true;
            return std::move(*result);
        }
    }
    Outcome<CompileEntry> entry = compile(unit);
    Outcome<InspectedUnit> result = entry ? describe(unit, std::move(*entry)) : entry.problem();
    if (result) {
        return std::move(*result);
    }
    if (result.cancelled()) {
        return std::nullopt;
    }
    InspectedUnit failed = withoutResults(unit);
    failed.diagnostics = {{.message = result.problem().message}};
    return failed;
}

Outcome<InspectedUnit> UnitInspector::describe(const Unit& unit, CompileEntry entry) {
    InspectedUnit result = withoutResults(unit);
    result.telemetryId = entry.telemetryId;
    result.diagnostics = std::move(entry.diagnostics);
    const Compiler& compiler = project_.toolchainOf(unit).compiler;
    for (const FileVersion& file : entry.dependencies) {
        if (!compiler.ownsHeader(QDir::cleanPath(file.path))) {
            result.sourceDigests.insert(resolvePath(file.path), file.sha256);
        }
    }
    if (!result.compiled()) {
        return result;
    }
    const InspectedUnit* earlier = earlier_.value(unit.label);
    const Outcome<FunctionList> functions =
        earlier != nullptr && earlier->telemetryId == result.telemetryId ? earlier->functions
                                                                         : loader_.load(result);
    if (!functions) {
        return functions.problem();
    }
    result.functions = *functions;
    return result;
}

Outcome<CompileEntry> UnitInspector::compile(const Unit& unit) {
    // GCC puts its side files, such as those of -fstack-usage, beside the output.
    const ScratchFolder scratch;
    if (const Outcome<> made = scratch.check(); !made) {
        return made.problem();
    }
    const Toolchain& toolchain = project_.toolchainOf(unit);
    const QString telemetryFile = scratch.filePath("telemetry.jsonl");
    const QString ruleFile = scratch.filePath("unit.d");
    QStringList flags =
        pluginFlags(toolchain, {.output = telemetryFile, .cfg = true, .ranges = true});
    flags << "-MD"
          << "-MF" << ruleFile << "-MT"
          << "unit"
          << "-S"
          << "-o" << scratch.filePath("unit.s");

    const auto started = std::chrono::system_clock::now();
    const PrecompiledHeaders::Use headers = precompiledHeaders_.decide(unit, job_);
    Outcome<CompileOutcome> compiled = compileUnit(unit, headers.leadingFlags, flags, job_);
    if (compiled && compiled->process.succeeded()) {
        compiled = checkInlineAssembly(unit, scratch.filePath("unit.s"), *compiled, job_);
    }
    if (!compiled) {
        return compiled.problem();
    }

    CompileEntry entry{.diagnostics = compiled->diagnostics};
    bool readStableFiles = true;
    for (const QString& path : filesRead(unit, ruleFile, *compiled) + headers.hiddenDependencies) {
        const std::optional<FileVersion> version = digests_.current(path);
        readStableFiles = readStableFiles && version && version->changed < started;
        if (version) {
            entry.dependencies.push_back(*version);
        }
    }
    if (!compiled->process.succeeded()) {
        return entry;
    }

    const Outcome<QByteArray> telemetry = readFile(telemetryFile, telemetryLimit);
    const Outcome<QString> id =
        telemetry ? store_.add(splitTelemetry(*telemetry)) : telemetry.problem();
    if (!id) {
        return id.problem();
    }
    entry.telemetryId = *id;
    if (readStableFiles) {
        if (const Outcome<> stored = cache_.store(unit, toolchain, entry); !stored) {
            job_.log(stored.problem().message);
        }
    }
    return entry;
}

} // namespace gccai
