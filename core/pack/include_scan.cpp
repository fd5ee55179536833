#include "core/pack/include_scan.h"

#include "core/files/file_io.h"
#include "core/files/scratch_folder.h"
#include "core/files/shell_words.h"
#include "core/project/compiler_flags.h"
#include "core/project/dependency_file.h"
#include "core/project/project_toolchains.h"
#include "core/project/unit_compiler.h"

namespace gccai::pack {
namespace {

/// As in the run, `gcc` stands in for a database's compiler that is missing or is not GCC.
Outcome<std::vector<Compiler>> assignCompilers(std::vector<Unit>& units, const Program& program,
                                               JobContext& job) {
    std::vector<Compiler> compilers;
    QMap<QString, QString> pathOfName;
    for (Unit& unit : units) {
        const QString name = compilerNameFor(unit, program);
        if (!pathOfName.contains(name)) {
            Outcome<Compiler> compiler = identifyCompiler(name, job);
            if (program.compiler.isEmpty() &&
                (!compiler || compiler->family != Compiler::Family::Gcc)) {
                compiler = identifyCompiler(defaultCompiler, job);
            }
            if (!compiler) {
                return compiler.problem();
            }
            pathOfName[name] = compiler->path;
            compilers.push_back(*compiler);
        }
        unit.compiler = pathOfName[name];
    }
    return compilers;
}

/// Adds a unit for each other way in which the run compiled `unit`.
Outcome<> addVariants(const Unit& unit, const QStringList& flagSets, const RecordedRun& run,
                      const ScratchFolder& scratch, std::vector<Unit>& units) {
    for (const QString& line : flagSets) {
        if (const Outcome<QStringList> flags = splitWords(line)) {
            units.emplace_back(unit).userFlags += sortFlags(*flags).kept;
        }
    }
    QByteArrayList texts = run.proposed.value(unit.source);
    if (!texts.isEmpty()) {
        texts << run.originals[unit.source];
    }
    const QFileInfo input(QDir(unit.directory).absoluteFilePath(unit.input));
    for (const QByteArray& text : texts) {
        Unit& version = units.emplace_back(unit);
        const QString name = sha256(text) + '/' + input.fileName();
        version.input = scratch.filePath(name);
        version.projectFlags = QStringList{"-iquote", input.path()} + unit.projectFlags;
        if (Outcome<> written = scratch.write(name, text); !written) {
            return written;
        }
    }
    return Done{};
}

} // namespace

Outcome<IncludeScan> scanIncludes(std::vector<Unit> units, const Program& program,
                                  const QStringList& flagSets, const RecordedRun& run,
                                  JobContext& job) {
    const Outcome<std::vector<Compiler>> compilers = assignCompilers(units, program, job);
    if (!compilers) {
        return compilers.problem();
    }
    const ScratchFolder scratch;
    if (const Outcome<> made = scratch.check(); !made) {
        return made.problem();
    }
    std::vector<Unit> compiles = units;
    for (const Unit& unit : units) {
        if (const Outcome<> added = addVariants(unit, flagSets, run, scratch, compiles); !added) {
            return added.problem();
        }
    }
    std::vector<Outcome<CompileOutcome>> rules(compiles.size(), cancellation());
    job.forEachInParallel(compiles.size(), 0, [&](std::size_t index) {
        job.report({static_cast<int>(index), static_cast<int>(compiles.size()), "Finding headers"});
        // With -MG, a header that is missing does not hide those after it.
        rules[index] = compileUnit(compiles[index], flagsAgainstPrecompiledHeaders(),
                                   {"-M", "-MG", "-MT", "unit"}, job);
    });
    IncludeScan scan{.compilers = *compilers};
    for (std::size_t index = 0; index < compiles.size(); ++index) {
        if (!rules[index]) {
            return rules[index].problem();
        }
        scan.files += parseDependencyRule(rules[index]->process.output, compiles[index].directory);
    }
    scan.files.removeDuplicates();
    scan.files.removeIf([&scratch](const QString& file) {
        return !QFileInfo(file).isFile() ||
               isInside(resolvePath(file), resolvePath(scratch.path()));
    });
    return scan;
}

} // namespace gccai::pack
