#include "core/variants/unit_builder.h"

#include "core/files/file_io.h"
#include "core/project/compiler_flags.h"
#include "core/project/dependency_file.h"
#include "core/project/project_toolchains.h"
#include "core/project/unit_compiler.h"
#include "core/variants/recent_objects.h"

namespace gccai {
namespace {

class UnitBuilder : public VariantBuilder {
public:
    UnitBuilder(const BuildRecipe& recipe, Linking linking, PreparedProject project,
                JobContext& job)
        : VariantBuilder(recipe, job), linking_(linking), project_(std::move(project)) {}

    [[nodiscard]] bool buildsSideBySide() const override { return project_.units.size() == 1; }
    [[nodiscard]] Stage stage() const override { return {stageLink(), "/program"}; }
    [[nodiscard]] QStringList notes() const override { return project_.notes; }
    [[nodiscard]] std::vector<Compiler> compilers() const override { return project_.compilers(); }

private:
    Outcome<> make(const VariantSpec& spec, const QDir& side, BuiltVariant& variant) override {
        QDir().mkpath(variant.directory);
        std::vector<Outcome<>> compiled(project_.units.size(), cancellation());
        job().forEachInParallel(compiled.size(), 0, [&](std::size_t index) {
            compiled[index] = compileOrRestore(index, spec, side, variant);
        });
        for (const Outcome<>& outcome : compiled) {
            if (!outcome) {
                return outcome;
            }
        }
        if (!hasMain_) {
            variant.sourceDigests = digestsOfSources(side);
            if (Outcome<> chosen = chooseMain(side); !chosen) {
                return chosen;
            }
        }
        for (std::size_t index = 0; index < project_.units.size(); ++index) {
            if (!otherMains_.contains(index)) {
                variant.files.append(objectOf(index, variant));
            }
        }
        const Unit& first = project_.units.front();
        const bool lto = usesLto(first.projectFlags + first.userFlags + spec.flags);
        variant.isProgram = *hasMain_ && (lto || linking_ != Linking::OnlyForLto);
        return variant.isProgram || lto ? link(spec, side, variant) : Done{};
    }

    Outcome<> compileOrRestore(std::size_t index, VariantSpec spec, const QDir& side,
                               BuiltVariant& variant) {
        spec.policy = spec.policyOfUnit.value(project_.units[index].source, spec.policy);
        if (!spec.reusesObjects) {
            return compile(index, spec, side, variant);
        }
        const QString key = sha256((spec.flags.join('\0') + '\0' + spec.policy).toUtf8());
        if (recent_.restore(index, key, objectOf(index, variant))) {
            return Done{};
        }
        Outcome<> compiled = compile(index, spec, side, variant);
        if (compiled) {
            recent_.keep(index, key, objectOf(index, variant));
        }
        return compiled;
    }

    Outcome<> compile(std::size_t index, const VariantSpec& spec, const QDir& side,
                      BuiltVariant& variant) {
        const Unit& unit = project_.units[index];
        Outcome<QStringList> flags =
            flagsFor(spec, project_.toolchainOf(unit), side, QString::number(index));
        if (!flags) {
            return flags.problem();
        }
        *flags << "-frandom-seed=" + unit.label << "-MD"
               << "-MT"
               << "unit"
               << "-MF" << side.filePath(QString("%1.d").arg(index)) << "-c"
               << "-o" << objectOf(index, variant);
        return run(unit, flagsAgainstPrecompiledHeaders(), *flags, variant,
                   unit.label + " does not compile:\n");
    }

    /// With LTO, objects hold no code until they are linked, if only into another object.
    Outcome<> link(const VariantSpec& spec, const QDir& side, BuiltVariant& variant) {
        Unit linker = project_.units.front();
        linker.input.clear();
        linker.language.clear();
        const QStringList objects = std::exchange(variant.files, {variant.directory + "/program"});
        const Outcome<QStringList> own = flagsFor(spec, project_.toolchainOf(linker), side, "link");
        if (!own) {
            return own.problem();
        }
        QStringList flags = *own + QStringList{"-frandom-seed=link", "-o", variant.files.first()};
        if (!variant.isProgram) {
            linker.userFlags.removeIf([](const QString& flag) { return flag.startsWith("-l"); });
            flags << "-r"
                  << "-flinker-output=nolto-rel";
        } else {
            linker.userFlags = project_.linkFlags;
            flags << (std::ranges::any_of(project_.units, &Unit::isCxx)
                          ? QStringList{"-lstdc++", "-lm"}
                          : QStringList{"-lm"});
        }
        Outcome<> linked = run(linker, objects, flags, variant,
                               "The program does not link. Libraries go among GCC's flags.\n");
        std::ranges::for_each(objects, [](const QString& object) { QFile::remove(object); });
        return linked;
    }

    Outcome<> run(const Unit& unit, const QStringList& before, const QStringList& after,
                  BuiltVariant& variant, const QString& complaint) {
        const Outcome<CompileOutcome> outcome =
            compileUnit(unit, before, after, job(),
                        [&](const ProcessSpec& spec) { return runStep(spec, variant); });
        if (!outcome) {
            return outcome.problem();
        }
        return outcome->process.succeeded() ? Outcome<>(Done{})
                                            : failure(complaint + outcome->describeErrors());
    }

    Outcome<> chooseMain(const QDir& side) {
        const QString wanted = recipe().mainFile;
        QStringList labels;
        QSet<std::size_t> others;
        for (std::size_t index = 0; index < project_.units.size(); ++index) {
            const Unit& unit = project_.units[index];
            const Outcome<QByteArray> telemetry =
                readFile(side.filePath(QString("%1.jsonl").arg(index)));
            if (telemetry && telemetry->contains(R"("symbol":"main",)")) {
                labels.append(unit.label);
                if (!wanted.isEmpty() && unit.label != wanted &&
                    unit.source != resolvePath(wanted, recipe().program.workingDirectory())) {
                    others.insert(index);
                }
            }
        }
        hasMain_ = labels.size() - others.size() == 1;
        if (*hasMain_) {
            otherMains_ = others;
        } else if (linking_ == Linking::Required || !wanted.isEmpty()) {
            return failure(labels.isEmpty()
                               ? "No source has a main function, so there is nothing to run. The "
                                 "size objective needs none."
                               : "Choose the program with --main; these have a main function: " +
                                     labels.mid(0, 12).join(", "));
        }
        return Done{};
    }

    [[nodiscard]] QMap<QString, QString> digestsOfSources(const QDir& side) const {
        QStringList files;
        for (std::size_t index = 0; index < project_.units.size(); ++index) {
            const Unit& unit = project_.units[index];
            const Outcome<QByteArray> rule = readFile(side.filePath(QString("%1.d").arg(index)));
            for (const QString& file : QStringList{unit.source} +
                                           parseDependencyRule(rule ? *rule : "", unit.directory)) {
                if (!project_.toolchainOf(unit).compiler.ownsHeader(QDir::cleanPath(file))) {
                    files.append(resolvePath(file));
                }
            }
        }
        return digestsOf(files);
    }

    static QString objectOf(std::size_t index, const BuiltVariant& variant) {
        return QString("%1/%2.o").arg(variant.directory).arg(index);
    }

    Linking linking_;
    PreparedProject project_;
    std::optional<bool> hasMain_; ///< Known after the first build.
    QSet<std::size_t> otherMains_;
    RecentObjects recent_;
};

} // namespace

Outcome<std::unique_ptr<VariantBuilder>> createUnitBuilder(const BuildRecipe& recipe,
                                                           Linking linking, JobContext& job) {
    Outcome<PreparedProject> project = prepareProject(recipe.program, job);
    if (!project) {
        return project.problem();
    }
    // A library's files are often compiled twice, once for each kind of library.
    QSet<QString> sources;
    std::vector<Unit> units;
    for (const Unit& unit : project->units) {
        if (!sources.contains(unit.source)) {
            sources.insert(unit.source);
            units.push_back(unit);
        }
    }
    if (units.size() < project->units.size()) {
        project->notes.append(
            "A file that is compiled more than once is built with its first flags only.");
    }
    project->units = std::move(units);
    return {std::make_unique<UnitBuilder>(recipe, linking, std::move(*project), job)};
}

} // namespace gccai
