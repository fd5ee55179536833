#include "core/project/unit_compiler.h"

#include "core/files/machine_trouble.h"
#include "core/project/compiler_flags.h"
#include "core/toolchain/compiler.h"

#include <QRegularExpression>

namespace gccai {
namespace {

Outcome<> checkDiskSpace(const CompileOutcome& outcome) {
    for (const Diagnostic& diagnostic : outcome.diagnostics) {
        if (!outcome.process.succeeded() && !machineTroubleIn(diagnostic.message).isEmpty()) {
            return failure("GCC ran out of disk space: " + diagnostic.message + '.');
        }
    }
    return Done{};
}

} // namespace

bool CompileOutcome::crashed() const {
    constexpr int internalErrorStatus = 4;
    return process.ending == ProcessResult::Ending::Exited && process.code == internalErrorStatus;
}

QString CompileOutcome::describeErrors() const {
    // After a crash, the lines without a place only ask for a bug report.
    QStringList lines;
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.isError() || (diagnostic.file.isEmpty() && !crashed())) {
            lines.append(diagnostic.file.isEmpty() ? diagnostic.message : diagnostic.describe());
        }
    }
    return lines.mid(0, 8).join('\n');
}

Outcome<CompileOutcome> compileUnit(const Unit& unit, const QStringList& before,
                                    const QStringList& after, JobContext& job,
                                    const CompilerRunner& runner) {
    QStringList ending = unit.userFlags + after + QStringList{"-pass-exit-codes"};
    if (after.filter("-fdiagnostics-format=").isEmpty()) {
        ending << structuredDiagnosticsFlag;
    }
    if (!unit.language.isEmpty()) {
        ending << "-x" << unit.language;
    }
    if (!unit.input.isEmpty()) {
        ending << unit.input;
    }

    QStringList projectFlags = unit.projectFlags;
    QStringList leftOut;
    CompileOutcome outcome;
    for (QStringList rejected;; leftOut += rejected) {
        const ProcessSpec spec{.program = unit.compiler,
                               .arguments = before + projectFlags + ending,
                               .directory = unit.directory,
                               .environment = observedCompilerEnvironment()};
        Outcome<ProcessResult> process = runner ? runner(spec) : job.run(spec);
        if (!process) {
            return process.problem();
        }
        outcome.diagnostics = parseDiagnostics(process->errors, unit.directory);
        outcome.process = std::move(*process);
        rejected = rejectedFlags(projectFlags, outcome.diagnostics);
        if (rejected.isEmpty()) {
            break;
        }
        projectFlags.removeIf([&rejected](const QString& flag) { return rejected.contains(flag); });
    }

    if (const Outcome<> room = checkDiskSpace(outcome); !room) {
        return room.problem();
    }
    std::vector<Diagnostic>& diagnostics = outcome.diagnostics;
    if (!outcome.process.succeeded() && std::ranges::none_of(diagnostics, &Diagnostic::isError)) {
        // Before GCC 15, a crash loses the JSON.
        static const QRegularExpression pass(R"(during \w+ pass: .*)");
        const QString during = pass.match(QString::fromUtf8(outcome.process.errors)).captured();
        diagnostics.push_back(
            {.message = outcome.crashed() ? ("internal compiler error " + during).trimmed()
                                          : "the compiler " + outcome.process.describeEnding()});
    }
    if (!leftOut.isEmpty()) {
        diagnostics.push_back({.severity = Diagnostic::Severity::Note,
                               .message = "left out flags that GCC rejects: " + leftOut.join(' ')});
    }
    return outcome;
}

} // namespace gccai
