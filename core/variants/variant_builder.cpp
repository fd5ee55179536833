#include "core/variants/variant_builder.h"

#include "core/files/file_io.h"
#include "core/jobs/peak_memory.h"
#include "core/variants/command_builder.h"
#include "core/variants/tree_copy.h"
#include "core/variants/unit_builder.h"

namespace gccai {

QStringList BuildRecipe::options() const {
    QStringList words;
    for (const auto& [option, value] :
         {std::pair("--build-cmd", command), std::pair("--binary", binary),
          std::pair("--main", mainFile)}) {
        if (!value.isEmpty()) {
            words << option << value;
        }
    }
    if (allowUnsafePasses) {
        words << "--allow-unsafe-passes";
    }
    return words;
}

Outcome<std::unique_ptr<VariantBuilder>> VariantBuilder::create(const BuildRecipe& recipe,
                                                                Linking linking, JobContext& job) {
    Outcome<std::unique_ptr<VariantBuilder>> builder =
        recipe.command.isEmpty() ? createUnitBuilder(recipe, linking, job)
                                 : createCommandBuilder(recipe, linking, job);
    if (const Outcome<> made = builder ? (*builder)->scratch_.check() : Done{}; !made) {
        return made.problem();
    }
    return builder;
}

Outcome<BuiltVariant> VariantBuilder::build(const VariantSpec& spec) {
    const QDir side(claimFolder());
    BuiltVariant variant{.directory = side.filePath("built")};
    side.mkpath(".");
    Outcome<> done = make(spec, side, variant);
    for (const QFileInfo& file : side.entryInfoList({"*.jsonl"})) {
        if (done) {
            const Outcome<QByteArray> telemetry = readFile(file.filePath(), 2000 * mebibyte);
            done = telemetry ? variant.gates.add(*telemetry) : telemetry.problem();
        }
        QFile::remove(file.filePath());
    }
    if (!done) {
        Problem problem = done.problem();
        for (const QFileInfo& file : side.entryInfoList({"*.policy"})) {
            problem.message.replace(file.filePath(), spec.policyName);
        }
        problem.message.remove(side.path() + '/');
        discard(variant);
        return problem;
    }
    const std::scoped_lock lock(digestsMutex_);
    sourceDigests_.insert(variant.sourceDigests);
    return variant;
}

Outcome<ReadVariant> VariantBuilder::buildAndRead(const VariantSpec& spec) {
    Outcome<BuiltVariant> variant = build(spec);
    Outcome<BinaryFacts> facts = variant ? readBinaryFacts(variant->files) : variant.problem();
    return facts ? Outcome(ReadVariant{std::move(*variant), std::move(*facts)}) : facts.problem();
}

Outcome<BuiltVariant> VariantBuilder::duplicate(const BuiltVariant& variant) {
    BuiltVariant copy = variant;
    copy.directory = claimFolder() + "/built";
    copy.files.replaceInStrings(variant.directory, copy.directory);
    const Outcome<> copied = copyTree(variant.directory, copy.directory, {}, job_);
    return copied ? Outcome<BuiltVariant>(copy) : copied.problem();
}

void VariantBuilder::discard(const BuiltVariant& variant) {
    QDir(QFileInfo(variant.directory).path()).removeRecursively();
}

Outcome<QStringList> VariantBuilder::flagsFor(const VariantSpec& spec, const Toolchain& toolchain,
                                              const QDir& side, const QString& step) const {
    // Or a flag that changes no code would still change the debug information.
    const QStringList flags = spec.flags + QStringList{"-gno-record-gcc-switches"};
    if (!spec.loadsPlugin) {
        return flags;
    }
    const QString policyFile = spec.policy.isEmpty() ? "" : side.filePath(step + ".policy");
    if (const Outcome<> written =
            policyFile.isEmpty() ? Done{} : writeCacheFile(policyFile, spec.policy.toUtf8());
        !written) {
        return written.problem();
    }
    return flags +
           pluginFlags(toolchain,
                       {.output = spec.reportsGates ? side.filePath(step + ".jsonl") : "",
                        .outline = spec.outlinesFunctions,
                        .inputs = spec.takesModelInputs,
                        .passes = spec.listsPasses},
                       {.file = policyFile, .allowUnsafePasses = recipe_.allowUnsafePasses});
}

Outcome<ProcessResult> VariantBuilder::runStep(ProcessSpec spec, BuiltVariant& variant) {
    constexpr auto fixedTime = "SOURCE_DATE_EPOCH";
    spec.environment.insert(fixedTime, qEnvironmentVariable(fixedTime, QString::number(started_)));
    spec.timeLimit = stepLimit_;
    Outcome<ProcessResult> result = runMeasuringMemory(spec, job_);
    if (result) {
        const std::scoped_lock lock(costMutex_);
        variant.compileSeconds += inSeconds(result->cpuTime);
        variant.compilePeakBytes = std::max(variant.compilePeakBytes, result->peakMemoryBytes);
    }
    return result;
}

QString VariantBuilder::claimFolder() {
    return scratch_.filePath(QString::asprintf("%04d", folders_++));
}

} // namespace gccai
