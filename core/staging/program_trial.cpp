#include "core/staging/program_trial.h"

#include "core/debug/gdb_session.h"
#include "core/debug/sanitizer_report.h"
#include "core/files/file_io.h"
#include "core/files/shell_words.h"
#include "core/files/text_buffer.h"
#include "core/files/wording.h"
#include "core/jobs/signal_status.h"
#include "core/models/model.h"
#include "core/staging/confinement.h"
#include "core/staging/staged_unit.h"
#include "core/variants/tree_copy.h"

#include <QDir>
#include <QRegularExpression>

namespace gccai {
namespace {

constexpr qsizetype mostOutput = 16 * mebibyte;
constexpr qsizetype outputShown = 1500;
constexpr int sanitizerSlowdown = 3;

/// Editors add marks, carriage returns and final blank lines that no program printed.
QByteArray comparable(const QByteArray& output) {
    QByteArray text = TextBuffer::of(output).bytes.replace("\r\n", "\n");
    while (text.endsWith('\n')) {
        text.chop(1);
    }
    return text;
}

class ProgramTrial {
public:
    ProgramTrial(SubjectBuilder& builder, const Texts& changed, const TestPlan& plan,
                 const TrialSetting& setting)
        : builder_(builder), subject_(builder.subject()), changed_(changed), plan_(plan),
          setting_(setting) {
        confinement_.readable = {setting.directory, plan.inputFile};
        for (const Compiler& compiler : subject_.compilers) {
            confinement_.readable << compiler.prefix();
        }
        const Unit& unit = subject_.units.front();
        confinement_.limitsMemory =
            (unit.projectFlags + unit.userFlags).filter("-fsanitize").isEmpty() &&
            !plan.command.contains("-fsanitize");
    }

    Outcome<TrialResult> run() {
        Linked linked;
        if (plan_.runsDirectly() || plan_.command.contains("{binary}")) {
            const Outcome<Linked> built = build({"-g"});
            if (!built) {
                return built.problem();
            }
            if (built->program.isEmpty()) {
                return TrialResult{.detail = "It does not link: " + built->complaint + '.'};
            }
            linked = *built;
        }
        return plan_.runsDirectly() ? runDirectly(linked.program) : runCommand(linked.program);
    }

private:
    Outcome<Linked> build(const QStringList& flags) {
        if (builder_.programUnits().empty()) {
            return failure(QString("%1 cannot be run, since it has no main function, or several. "
                                   "Give a --test-cmd without {binary}.")
                               .arg(subject_.name));
        }
        const Outcome<Objects> objects = builder_.compile(builder_.programUnits(), changed_, flags);
        if (!objects) {
            return objects.problem();
        }
        if (const auto error = std::ranges::find_if(objects->diagnostics, &Diagnostic::isError);
            error != objects->diagnostics.end()) {
            return Linked{.complaint = error->describe()};
        }
        Outcome<Linked> linked = builder_.link(objects->files, flags);
        if (linked) {
            confinement_.readable << linked->program;
        }
        return linked;
    }

    [[nodiscard]] ProcessSpec confined(ProcessSpec spec) const {
        spec.environment.insert(environmentWithoutKeys());
        return setting_.isConfined ? confinement_.wrap(spec) : spec;
    }

    Outcome<ProcessResult> execute(ProcessSpec spec) {
        const Outcome<QByteArray> input =
            plan_.inputFile.isEmpty() ? QByteArray() : readFile(plan_.inputFile);
        if (!input) {
            return input.problem();
        }
        spec.input = *input;
        spec.outputLimit = mostOutput;
        Outcome<ProcessResult> result = builder_.job().run(confined(spec));
        const std::optional<int> signal =
            result && setting_.isConfined ? signalBehindStatus(result->code) : std::nullopt;
        if (signal) {
            result->ending = ProcessResult::Ending::Signalled;
            result->code = *signal;
        }
        return result;
    }

    [[nodiscard]] ProcessSpec directRunOf(const QString& program) const {
        return {.program = program,
                .arguments = plan_.arguments,
                .directory = setting_.directory,
                .timeLimit = plan_.timeLimit()};
    }

    [[nodiscard]] Outcome<TrialResult> compareOutput(const QByteArray& output,
                                                     const QString& success) const {
        if (plan_.expectedOutputFile.isEmpty()) {
            return TrialResult{.passed = true, .detail = success};
        }
        const Outcome<QByteArray> expected = readFile(plan_.expectedOutputFile, mostOutput);
        if (!expected) {
            return expected.problem();
        }
        if (comparable(*expected) == comparable(output)) {
            return TrialResult{.passed = true, .detail = "It prints the expected output."};
        }
        return TrialResult{.detail = describeDifference("Its output", "the expected output",
                                                        comparable(*expected), comparable(output)) +
                                     '.'};
    }

    Outcome<TrialResult> runDirectly(const QString& program) {
        const Outcome<ProcessResult> result = execute(directRunOf(program));
        if (!result) {
            return result.problem();
        }
        const bool ended = result->ending == ProcessResult::Ending::Exited;
        Outcome<std::optional<CrashReport>> crash =
            findSanitizerReport(result->errors, setting_.directory);
        if (!*crash && plan_.huntsCrashes) {
            crash = ended ? runSanitized() : runUnderGdb(program);
        }
        if (!crash) {
            return crash.problem();
        }
        const QString ending = "The program " + result->describeEnding() + '.';
        if (*crash || !ended) {
            return TrialResult{.detail =
                                   ended ? (*crash)->witness + ": " + (*crash)->summary : ending,
                               .crash = *crash};
        }
        if (result->code != 0 && plan_.expectedOutputFile.isEmpty()) {
            return TrialResult{.detail =
                                   (ending + ' ' + result->errors.right(outputShown)).trimmed()};
        }
        return compareOutput(
            result->output,
            "It runs to its end, and the sanitizers find nothing. Its output was not checked.");
    }

    Outcome<std::optional<CrashReport>> runUnderGdb(const QString& program) {
        const QString scratch = builder_.newFolder();
        confinement_.readable << scratch;
        return reproduceUnderGdb(
            {.binary = program,
             .arguments = plan_.arguments,
             .inputFile = plan_.inputFile,
             .directory = setting_.directory,
             .scratch = scratch,
             .timeLimit = plan_.timeLimit(),
             .isUsersCode = [this](const QString& file) { return subject_.mayEdit(file); },
             .wrap = [this](const ProcessSpec& spec) { return confined(spec); }},
            builder_.job());
    }

    /// A wild access need not crash, and a repair may only have hidden one.
    Outcome<std::optional<CrashReport>> runSanitized() {
        if (!confinement_.limitsMemory) {
            return std::optional<CrashReport>(); // The user's own flags chose a sanitizer.
        }
        const Outcome<Linked> linked = build({"-g", "-fsanitize=address,undefined"});
        if (!linked || linked->program.isEmpty()) {
            return linked ? failure("The sanitizers' build does not link: " + linked->complaint)
                          : linked.problem();
        }
        confinement_.limitsMemory = false;
        ProcessSpec spec = directRunOf(linked->program);
        spec.timeLimit *= sanitizerSlowdown;
        spec.environment = {{"ASAN_OPTIONS", "detect_leaks=0:hard_rss_limit_mb=4096"},
                            {"UBSAN_OPTIONS", "print_stacktrace=1:halt_on_error=1"}};
        const Outcome<ProcessResult> result = execute(spec);
        return result ? Outcome(findSanitizerReport(result->errors, setting_.directory))
                      : result.problem();
    }

    /// Copies `top`, with the changes, and returns the copy.
    Outcome<QString> copyWithChanges(const QString& top) {
        const QString folder = builder_.newFolder();
        const QString copy = folder + '/' + QFileInfo(top).fileName();
        const auto isOurs = [scratch = QFileInfo(folder).path()](const QString& path) {
            return path == scratch || path.endsWith("/.git") || path.endsWith("/.gcc-ai");
        };
        if (const Outcome<> copied = copyTree(top, copy, isOurs, builder_.job()); !copied) {
            return copied.problem();
        }
        Texts files = changed_;
        for (const Unit& unit : subject_.units) {
            // A link in the copy may still lead to the user's file.
            if (inputPathOf(unit) != unit.source && builder_.original(unit.source)) {
                files[resolvePath(QFileInfo(inputPathOf(unit)).path()) + '/' +
                      QFileInfo(unit.input).fileName()] =
                    changed_.value(unit.source, *builder_.original(unit.source));
            }
        }
        for (auto file = files.begin(); file != files.end(); ++file) {
            const Outcome<> written = isInside(file.key(), top)
                                          ? writeCacheFile(copy + file.key().mid(top.size()), *file)
                                          : Done{};
            if (!written) {
                return written.problem();
            }
        }
        return copy;
    }

    Outcome<TrialResult> runCommand(const QString& program) {
        ProcessSpec spec{
            .program = "/bin/sh", .directory = setting_.directory, .timeLimit = plan_.timeLimit()};
        QString command = plan_.command;
        QString source = inputPathOf(subject_.units.front());
        const bool needsTree =
            plan_.command.contains("{source}") || !plan_.command.contains("{binary}");
        QString copy;
        if (setting_.isConfined || (needsTree && !setting_.isInPlace)) {
            const QString top = isInside(subject_.root, setting_.directory) &&
                                        !isInside(QDir::homePath(), setting_.directory)
                                    ? setting_.directory
                                    : subject_.root;
            const Outcome<QString> copied = copyWithChanges(top);
            if (!copied) {
                return copied.problem();
            }
            copy = *copied;
            if (setting_.isConfined) {
                confinement_.writable[top] = copy;
            } else {
                command.replace(
                    QRegularExpression(QRegularExpression::escape(top) + R"((?![\w.-]))"), copy);
                const auto inCopy = [&](const QString& path) {
                    return isInside(path, top) ? copy + path.mid(top.size()) : path;
                };
                source = inCopy(source);
                spec.directory = inCopy(spec.directory);
            }
        }
        command.replace("{source}", joinWords({source})).replace("{binary}", joinWords({program}));
        spec.arguments = {"-c", command};
        const Outcome<ProcessResult> result = execute(spec);
        if (!copy.isEmpty()) {
            QDir(copy).removeRecursively();
        }
        if (!result) {
            return result.problem();
        }
        if (result->succeeded()) {
            return compareOutput(result->output, "The test command passes.");
        }
        const QByteArray said =
            result->output.right(outputShown) + result->errors.right(outputShown);
        return TrialResult{.detail = QString("The test command %1.\n%2")
                                         .arg(result->describeEnding(), QString::fromUtf8(said))
                                         .trimmed(),
                           .crash = findSanitizerReport(result->errors, setting_.directory)};
    }

    SubjectBuilder& builder_;
    const Subject& subject_;
    const Texts& changed_;
    const TestPlan& plan_;
    const TrialSetting& setting_;
    Confinement confinement_;
};

} // namespace

std::chrono::milliseconds TestPlan::timeLimit() const {
    const double usual = command.isEmpty() ? 10 : 300;
    return timeLimitOf(timeLimitSeconds > 0 ? timeLimitSeconds : usual);
}

Outcome<TrialResult> tryProgram(SubjectBuilder& builder, const Texts& changed, const TestPlan& plan,
                                const TrialSetting& setting) {
    if (const Outcome<> possible = setting.isConfined ? checkConfinement(builder.job()) : Done{};
        !possible) {
        return possible.problem();
    }
    return ProgramTrial(builder, changed, plan, setting).run();
}

} // namespace gccai
