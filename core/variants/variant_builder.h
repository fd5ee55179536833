#pragma once

#include "core/elf/binary_facts.h"
#include "core/files/scratch_folder.h"
#include "core/measure/stage.h"
#include "core/project/program.h"
#include "core/toolchain/plugin_builder.h"
#include "core/variants/gate_report.h"

#include <atomic>

namespace gccai {

/// How to build a program.
struct BuildRecipe {
    Program program;
    QString command;  ///< The project's own build, for a shell; empty to compile and link it here.
    QString binary;   ///< What `command` makes, from the project's folder.
    QString mainFile; ///< Which source's `main` to link, if several have one.
    bool allowUnsafePasses = false;

    /// The options that say the same on the command line.
    [[nodiscard]] QStringList options() const;
};

enum class Linking {
    Required,
    IfItHasMain, ///< Otherwise the variant is its objects.
    OnlyForLto   ///< Then, and only then, some passes run at link time.
};

struct VariantSpec {
    bool loadsPlugin = true;
    QString policy;     ///< Its text.
    QString policyName; ///< What messages call it.
    QStringList flags;
    bool listsPasses = false;
    bool outlinesFunctions = false;
    bool takesModelInputs = false;
    bool reportsGates = true;

    /// A unit that was lately compiled in the same way is not compiled again, and reports nothing.
    bool reusesObjects = false;

    /// By a unit's source: the part of `policy` that can act in it. It may stand in for the whole.
    QMap<QString, QString> policyOfUnit;
};

struct BuiltVariant {
    QString directory;
    QStringList files; ///< Absolute: the program, or the objects.
    bool isProgram = false;
    double compileSeconds = 0; ///< CPU time, linking included.
    std::optional<qint64> compilePeakBytes;
    GateReport gates;
    QMap<QString, QString> sourceDigests;
};

struct ReadVariant {
    BuiltVariant variant;
    BinaryFacts facts;
};

/// Builds one program in many ways, each in a temporary folder that lasts as long as this object.
/// The first variant must load the plugin: it tells the builder where `main` is.
class VariantBuilder {
public:
    static Outcome<std::unique_ptr<VariantBuilder>> create(const BuildRecipe& recipe,
                                                           Linking linking, JobContext& job);
    virtual ~VariantBuilder() = default;

    /// The failure holds the compiler's messages.
    Outcome<BuiltVariant> build(const VariantSpec& spec);
    Outcome<ReadVariant> buildAndRead(const VariantSpec& spec);

    /// Whether it pays to build variants on several threads, after the first. With a build command
    /// it is never safe; with several units it is, but one variant already fills the cores.
    [[nodiscard]] virtual bool buildsSideBySide() const = 0;

    /// Presents a variant's `directory`.
    [[nodiscard]] virtual Stage stage() const = 0;

    /// A copy of the variant's files, which behaves and performs as the variant does.
    Outcome<BuiltVariant> duplicate(const BuiltVariant& variant);

    /// Deletes the files of a variant that a builder made.
    static void discard(const BuiltVariant& variant);

    /// For each compiler, link or build command from now on.
    void limitSteps(std::chrono::milliseconds limit) { stepLimit_ = limit; }

    [[nodiscard]] virtual std::vector<Compiler> compilers() const = 0;

    /// Those of all the variants so far. Not while one is being built.
    [[nodiscard]] const QMap<QString, QString>& sourceDigests() const { return sourceDigests_; }
    [[nodiscard]] virtual QStringList notes() const { return {}; }

protected:
    VariantBuilder(BuildRecipe recipe, JobContext& job) : recipe_(std::move(recipe)), job_(job) {}

    /// Fills `variant.directory`, which does not exist yet. Its inputs and telemetry go in `side`.
    virtual Outcome<> make(const VariantSpec& spec, const QDir& side, BuiltVariant& variant) = 0;

    /// The flags that make the variant what it is, for the step of the build with that name. Its
    /// telemetry goes to NAME.jsonl in `side`.
    [[nodiscard]] Outcome<QStringList> flagsFor(const VariantSpec& spec, const Toolchain& toolchain,
                                                const QDir& side, const QString& step) const;

    /// Runs a step of a build, with a fixed `__DATE__` and `__TIME__`, and adds its cost.
    Outcome<ProcessResult> runStep(ProcessSpec spec, BuiltVariant& variant);

    [[nodiscard]] const BuildRecipe& recipe() const { return recipe_; }
    [[nodiscard]] JobContext& job() const { return job_; }
    [[nodiscard]] QString stageLink() const { return scratch_.filePath("current"); }

private:
    QString claimFolder();

    BuildRecipe recipe_;
    JobContext& job_;
    ScratchFolder scratch_;
    std::atomic<int> folders_ = 0;
    std::mutex costMutex_;
    std::mutex digestsMutex_;
    QMap<QString, QString> sourceDigests_;
    std::chrono::milliseconds stepLimit_ = ProcessSpec().timeLimit;
    qint64 started_ = std::time(nullptr);
};

} // namespace gccai
